<?php
/** The HTML that readers get, from a block or a shortcode alike. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** Centres the game, and keeps its room free until the script is there, so that nothing shifts. */
const STYLE = '<style>:where(game-2048,game-2048-viewer){margin:0 auto}'
	. ':is(game-2048,game-2048-viewer):not(:defined){display:block;width:400px;max-width:100%;aspect-ratio:4/5}'
	. 'game-2048-viewer:not(:defined,[replay]){aspect-ratio:1}'
	. '@media (pointer:coarse){:is(game-2048,game-2048-viewer):not(:defined){max-height:max(250px,100svh)}}</style>';

/**
 * @param array  $options Stored values by attribute name, with true for a bare attribute.
 * @param string $style   Declarations for the element.
 */
function render_element( string $tag, array $options, string $style = '' ): string {
	wp_enqueue_script( 'game-2048' );
	$options = share_own_post( $options );
	$html    = STYLE . "<$tag";
	foreach ( explode( ' ', ATTRIBUTES[ $tag ] ) as $name ) {
		$value = $options[ $name ] ?? false;
		if ( is_scalar( $value ) && false !== $value ) {
			$html .= sprintf( ' %s="%s"', $name, true === $value ? '' : escape( (string) $value ) );
		}
	}
	if ( $style ) {
		$html .= sprintf( ' style="%s"', esc_attr( $style ) );
	}
	return $html . '>' . esc_html( fallback_text( $tag ) ) . "</$tag>";
}

/** It says nothing of JavaScript, because feeds, previews and excerpts show it too. */
function fallback_text( string $tag ): string {
	return 'game-2048' === $tag
		? __( 'The game 2048', 'game-2048-element' )
		: __( 'A game of 2048', 'game-2048-element' );
}

/** A list of posts moves on, so a link to it would soon lead to no game. */
function share_own_post( array $options ): array {
	$shares_page = in_array( $options['share'] ?? false, array( true, '', 'on', 'true', 'yes', '1' ), true );
	if ( $shares_page && ! is_singular() && doing_filter( 'the_content' ) && is_post_publicly_viewable() ) {
		$options['share'] = esc_html( get_permalink() );
	}
	return $options;
}

/** Stored values are HTML text, in which &lt; stands for <: the only form that every role can save. */
function escape( string $stored ): string {
	$text = html_entity_decode( $stored, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	// Not esc_attr(), which would take a literal "&lt;" in a seed as already escaped.
	$html = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	// Later filters would run what is in brackets as a shortcode, and an address on its own line as an embed.
	return strtr( $html, array( '[' => '&#x5B;', ']' => '&#x5D;', "\n" => '&#xA;' ) );
}
