<?php
/** A shortcode for each tag, read as people type it. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/**
 * An attribute whose value is in quotes. WordPress knows only the first two forms. The others may
 * hold more quotes, and so end at the one after which only other attributes follow.
 */
const QUOTED_ATTRIBUTE = '/(?<!\S)([\w-]+) \s*=\s* (?|
	  (") ([^"]*) " (?!\S)
	| (\') ([^\']*) \' (?!\S)
	| (["\']) (.*?) \2 (?&last)
	| () ([“”„‘’«»″] .*? [“”‘’«»″′"]) (?&last)
	| () ([“”„‘’«»″] .*? [“”‘’«»″′"]) (?!\S)
	) (?(DEFINE) (?<last> (?= (?:\s+[\w-]+)*+ \s* (?:=|$) ) ))/sux';

function register_shortcodes(): void {
	foreach ( array_keys( ATTRIBUTES ) as $tag ) {
		add_shortcode( $tag, fn( $words ): string => render_shortcode( $tag, $words ) );
	}
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_if_misread', 10, 4 );
	// Priority 9 runs after the blocks have been rendered, and before wptexturize().
	add_filter( 'the_content', __NAMESPACE__ . '\space_after_name', 9 );
}

/** wptexturize() leaves a shortcode's quotes and dashes alone, unless a <br> follows its name. */
function space_after_name( ?string $content ): ?string {
	$names = implode( '|', array_keys( ATTRIBUTES ) );
	return preg_replace( "#\[(?:$names)(?=<)#", '$0 ', (string) $content );
}

/** @param array|string $words What WordPress made of the shortcode's attributes. Before 6.5, that is '' if there are none. */
function shortcode_options( $words ): array {
	$options = array();
	foreach ( (array) $words as $name => $word ) {
		if ( is_string( $name ) ) {
			$options[ $name ] = $word;
		} else {
			$options[ strtolower( $word ) ] = true;
		}
	}
	return $options;
}

/** @param array|string $words What WordPress made of the shortcode's attributes. */
function render_shortcode( string $tag, $words ): string {
	return "<div class=\"$tag\">" . render_element( $tag, shortcode_options( $words ) ) . '</div>';
}

/** Renders a shortcode that WordPress would misread. A shortcode's own callback cannot, because only this filter gets the typed text. */
function render_if_misread( $output, $tag, $words, $match ) {
	if ( false !== $output || ! isset( ATTRIBUTES[ $tag ] ) ) {
		return $output;
	}
	$meant = shortcode_parse_atts( straighten( $match[3] ) );
	return $meant === $words ? false : render_shortcode( $tag, $meant );
}

/** Rewrites a shortcode's attributes in the form that WordPress can read. */
function straighten( string $typed ): string {
	// By now WordPress has made HTML of the line breaks.
	$text = strtr( $typed, array( '<br>' => "\n", "<br />\n" => "\n", "</p>\n<p>" => "\n\n" ) );
	// WordPress also takes these two characters for spaces.
	$text = preg_replace( '/[\x{A0}\x{200B}]+/u', ' ', $text ) ?? $text;
	return preg_replace_callback( QUOTED_ATTRIBUTE, __NAMESPACE__ . '\straighten_attribute', $text ) ?? $text;
}

function straighten_attribute( array $match ): string {
	list( , $name, $quote, $value ) = $match;
	if ( 'strings' === strtolower( $name ) ) {
		// WordPress would take out the backslashes, which JSON needs.
		$value = str_replace( '\\', '&#92;', $value );
	}
	$quote = $quote ?: '"';
	return "$name=$quote" . str_replace( $quote, esc_attr( $quote ), $value ) . $quote;
}
