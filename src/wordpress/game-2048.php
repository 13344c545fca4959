<?php
/**
 * Plugin Name:       2048 Game
 * Description:       The game 2048, as a block and as the shortcode [game-2048].
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Update URI:        false
 */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const VERSION = '{version}';

/** For each tag, the only attributes that reach the page. The build fills them in. */
const ATTRIBUTES = array(
	'game-2048'        => '{game-2048}',
	'game-2048-viewer' => '{game-2048-viewer}',
);

/** Centres the game, and keeps its room free until the script is there, so that nothing shifts. */
const STYLE = '<style>:where(game-2048,game-2048-viewer){margin:0 auto}'
	. ':is(game-2048,game-2048-viewer):not(:defined){display:block;width:400px;max-width:100%;aspect-ratio:4/5}'
	. 'game-2048-viewer:not(:defined,[replay]){aspect-ratio:1}'
	. '@media (pointer:coarse){:is(game-2048,game-2048-viewer):not(:defined){max-height:max(250px,100svh)}}</style>';

function register(): void {
	wp_register_script( 'game-2048', plugins_url( 'game-2048.js', __FILE__ ), array(), VERSION, true );
	wp_register_script(
		'game-2048-editor',
		plugins_url( 'editor.js', __FILE__ ),
		array( 'game-2048', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element' ),
		VERSION,
		true
	);
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	foreach ( array_keys( ATTRIBUTES ) as $tag ) {
		add_shortcode( $tag, __NAMESPACE__ . '\render_shortcode' );
	}
}
add_action( 'init', __NAMESPACE__ . '\register' );

function render_block( array $options ): string {
	return '<div ' . get_block_wrapper_attributes() . '>' . render_game( $options ) . '</div>';
}

/** @param array|string $words What WordPress made of the shortcode: '' for a bare one, before 6.5. */
function render_shortcode( $words, $content = null, string $tag = 'game-2048' ): string {
	$options = array();
	$open    = null;
	foreach ( (array) $words as $name => $word ) {
		if ( is_string( $name ) ) {
			$options[ $name ] = $word;
			$open             = $name;
		} elseif ( $open && preg_match( '/^[“”‘’][^“”″]*(?<![‘’])$/u', $options[ $open ] ) ) {
			// WordPress knows only straight quotes, and splits a value in curly ones at its spaces.
			$options[ $open ] .= " $word";
		} else {
			$options[ strtolower( $word ) ] = true;
		}
	}
	return '<div class="' . $tag . '">' . render_game( $options, $tag ) . '</div>';
}

function render_game( array $options, string $tag = 'game-2048' ): string {
	wp_enqueue_script( 'game-2048' );
	$html = STYLE . "<$tag";
	foreach ( explode( ' ', ATTRIBUTES[ $tag ] ) as $name ) {
		$value = $options[ $name ] ?? false;
		if ( is_scalar( $value ) && false !== $value ) {
			$html .= sprintf( ' %s="%s"', $name, true === $value ? '' : escape( (string) $value ) );
		}
	}
	return $html . ">This game of 2048 needs JavaScript.</$tag>";
}

/** Stored values are HTML text, in which &lt; stands for <: the only form that every role can save. */
function escape( string $stored ): string {
	$text = html_entity_decode( $stored, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	// Not esc_attr(), which would take a literal "&lt;" in a seed as already escaped.
	$html = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	// Later filters would run what is in brackets as a shortcode.
	return strtr( $html, array( '[' => '&#x5B;', ']' => '&#x5D;' ) );
}
