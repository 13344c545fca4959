<?php
/** The game's script, which loads only where a game is shown, and the editor's. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

function is_at_least( string $version ): bool {
	return version_compare( get_bloginfo( 'version' ), $version, '>=' );
}

function register_scripts(): void {
	wp_register_script( 'game-2048', plugins_url( 'game-2048.js', PLUGIN_FILE ), array(), VERSION, true );
	if ( is_at_least( '6.3' ) ) {
		wp_script_add_data( 'game-2048', 'strategy', 'defer' );
	} else {
		add_filter( 'script_loader_tag', __NAMESPACE__ . '\defer_script', 10, 2 );
	}

	wp_register_script(
		'game-2048-editor',
		plugins_url( 'editor.js', PLUGIN_FILE ),
		array( 'game-2048', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-html-entities', 'wp-i18n' ),
		VERSION,
		true
	);
	wp_set_script_translations( 'game-2048-editor', 'game-2048-element' );
}

function describe_site_to_editor(): void {
	$site = array(
		'locale'         => get_locale(),
		'languages'      => explode( ' ', LANGUAGES ),
		'timezone'       => site_timezone(),
		'folder'         => plugins_url( '/', PLUGIN_FILE ),
		'tables'         => array_map( fn( array $table ): array => array( $table['id'], table_title( $table ) ), listed_tables() ),
		'hasNewControls' => is_at_least( '6.7' ),
	);
	wp_add_inline_script( 'game-2048-editor', 'var game2048Site = ' . wp_json_encode( $site ) . ';', 'before' );
}

/** Does what WordPress does from 6.3 on: it defers a script unless another must run after it. */
function defer_script( string $html, string $handle ): string {
	if ( 'game-2048' !== $handle || wp_scripts()->get_data( $handle, 'after' ) ) {
		return $html;
	}
	foreach ( wp_scripts()->registered as $other ) {
		if ( in_array( $handle, $other->deps, true ) && wp_script_is( $other->handle ) ) {
			return $html;
		}
	}
	return str_replace( ' src=', ' defer src=', $html );
}
