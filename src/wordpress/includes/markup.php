<?php
/** The HTML that readers get, from a block or a shortcode alike. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** Centres the game, and keeps its room free until the script is there, so that nothing shifts. */
const STYLE = '<style>:where(game-2048,game-2048-viewer,game-2048-scores){margin:0 auto}'
	. 'game-2048:not(:defined) [slot]{display:none}'
	. ':is(game-2048,game-2048-viewer):not(:defined){display:block;width:400px;max-width:100%;aspect-ratio:4/5}'
	. 'game-2048-viewer:not(:defined,[replay]){aspect-ratio:1}'
	. '@media (pointer:coarse){:is(game-2048,game-2048-viewer):not(:defined){max-height:max(250px,100svh)}}</style>';

/** The slots of the game that take a plain text. */
const SLOTS = array( 'win', 'lose' );

/**
 * A block's or a shortcode's whole content.
 *
 * @param array  $options Stored values by attribute name, with true for a bare attribute.
 * @param string $style   Declarations for the element.
 */
function render_element( string $tag, array $options, string $style = '' ): string {
	wp_enqueue_script( 'game-2048' );
	if ( 'game-2048-scores' === $tag ) {
		return STYLE . table_markup( option_text( $options, 'table' ), $options, $style );
	}
	$options = with_site_timezone( share_own_post( $options ) );
	$content = esc_html( fallback_text( $tag ) );
	if ( 'game-2048' !== $tag ) {
		return STYLE . tag_markup( $tag, $options, $style, $content );
	}
	return STYLE . tag_markup( $tag, $options, $style, $content . slots_markup( $options ) ) . own_table_markup( $options );
}

function tag_markup( string $tag, array $options, string $style, string $content = '' ): string {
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

/** A feed has no script to hide them, and would give a coupon away. */
function slots_markup( array $options ): string {
	$html = '';
	foreach ( is_feed() ? array() : SLOTS as $slot ) {
		$text = $options[ $slot ] ?? '';
		if ( is_string( $text ) && '' !== trim( $text ) ) {
			// As entities, or WordPress would make dashes, a times sign and smileys of a coupon's code.
			$signs = array_map( fn( int $code ): string => "&#$code;", array( '-' => 45, '.' => 46, ':' => 58, ')' => 41 ) );
			$plain = preg_replace( '/(?<=\d)x(?=\d)/', '&#120;', strtr( escape( $text ), $signs ) );
			$html .= "<span slot=\"$slot\">$plain</span>";
		}
	}
	return $html;
}

/** An unknown table is left out, as one that was deleted or whose id was mistyped. */
function table_markup( string $id, array $options = array(), string $style = '' ): string {
	try {
		$table = find_table( $id );
	} catch ( Refusal $refusal ) {
		return editors_note( $refusal->getMessage() );
	}
	if ( ! $table ) {
		return editors_note( __( 'There is no such score table. Choose one, or turn one on in a game.', 'game-2048-element' ) );
	}
	return tag_markup( 'game-2048-scores', array( 'src' => esc_html( table_address( $id ) ) ) + $options, $style );
}

/** The table that a game has turned on, if any. */
function own_table_markup( array $options ): string {
	try {
		$settings = table_settings( $options );
		return $settings ? table_markup( register_table( $settings, $options ) ) : '';
	} catch ( Refusal $refusal ) {
		return editors_note( $refusal->getMessage() );
	}
}

function editors_note( string $text ): string {
	return current_user_can( 'edit_posts' ) ? '<p role="note">' . esc_html( $text ) . '</p>' : '';
}

/** A daily game with a table must change its day when the table does. */
function with_site_timezone( array $options ): array {
	$zone       = strtolower( option_text( $options, 'timezone' ) );
	$needs_zone = '' === $zone && 'daily' === read_seed( $options ) && has_table( $options );
	if ( 'site' === $zone || $needs_zone ) {
		$options['timezone'] = site_timezone();
	}
	return $options;
}

/** It says nothing of JavaScript, because feeds, previews and excerpts show it too. */
function fallback_text( string $tag ): string {
	return 'game-2048' === $tag
		? __( 'The game 2048', 'game-2048-element' )
		: __( 'A game of 2048', 'game-2048-element' );
}

/** Stored values are HTML text, in which &lt; stands for <: the only form that every role can save. */
function escape( string $stored ): string {
	$text = html_entity_decode( $stored, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	// Not esc_attr(), which would take a literal "&lt;" in a seed as already escaped.
	$html = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	// Later filters would run what is in brackets as a shortcode, and an address on its own line as an embed.
	return strtr( $html, array( '[' => '&#x5B;', ']' => '&#x5D;', "\n" => '&#xA;' ) );
}
