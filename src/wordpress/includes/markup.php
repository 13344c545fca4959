<?php
/** The HTML that readers get, from a block or a shortcode alike. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** Centres each element, and reserves its space until the script has run, so that the page does not jump. */
const STYLE = '<style>:where(game-2048,game-2048-viewer,game-2048-scores){margin:0 auto}'
	. PLACEHOLDER_CSS
	. 'game-2048-viewer:not(:defined,[replay]){aspect-ratio:1}</style>';

/**
 * A block's or a shortcode's whole content.
 *
 * @param array  $options Stored values by attribute name, with true for a bare attribute.
 * @param string $style   Declarations for the element.
 */
function render_element( string $tag, array $options, string $style = '' ): string {
	if ( 'game-2048-scores' === $tag ) {
		return STYLE . unless_database_fails( fn(): string => shown_table_markup( $options, $style ) );
	}
	$shown = with_known_timezone( share_own_post( $options ) );
	if ( is_feed() ) {
		// Nobody can play in a feed, and some feed readers show a post's source, with the coupon in it.
		unset( $shown['win'], $shown['lose'] );
	}
	$table = 'game-2048' === $tag && has_table( $options ) ? unless_database_fails( fn(): string => own_table_markup( $options ) ) : '';
	return STYLE . tag_markup( $tag, $shown, $style, esc_html( fallback_text( $tag ) ) ) . $table;
}

function tag_markup( string $tag, array $options, string $style, string $content = '' ): string {
	need_scripts( $tag, $options );
	$html = "<$tag";
	foreach ( explode( ' ', ATTRIBUTES[ $tag ] ) as $name ) {
		$value = $options[ $name ] ?? false;
		if ( is_scalar( $value ) && false !== $value ) {
			$html .= sprintf( ' %s="%s"', $name, true === $value ? '' : escape( (string) $value ) );
		}
	}
	if ( $style ) {
		$html .= sprintf( ' style="%s"', esc_attr( $style ) );
	}
	return "$html>$content</$tag>";
}

/** Puts in the site's time zone where it is meant. A game with a table must change its day when the table does. */
function with_known_timezone( array $options ): array {
	$typed = option_text( $options, 'timezone' );
	$zone  = '' !== $typed && has_table( $options ) ? find_timezone( $typed ) : null;
	if ( $zone || 'site' === strtolower( $typed ) || ( has_table( $options ) && 'daily' === read_seed( $options ) ) ) {
		$options['timezone'] = $zone ?? site_timezone();
	}
	return $options;
}

/** This text does not mention JavaScript, because feeds, link previews and excerpts show it too. */
function fallback_text( string $tag ): string {
	return 'game-2048' === $tag
		? __( 'The game 2048', 'game-2048-element' )
		: __( 'A game of 2048', 'game-2048-element' );
}

/** Stored values are HTML text, in which &lt; stands for <, because that is the only form that every role can save. */
function escape( string $stored ): string {
	$text = html_entity_decode( $stored, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	// esc_attr() would take a literal "&lt;" in a seed as already escaped.
	$html = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	// Later filters would run what is in brackets as a shortcode, and an address on its own line as an embed.
	return strtr( $html, array( '[' => '&#x5B;', ']' => '&#x5D;', "\n" => '&#xA;' ) );
}
