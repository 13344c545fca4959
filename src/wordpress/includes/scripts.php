<?php
/** The game's scripts, of which a page loads only those that it needs, and the editor's script. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** Themes may use this handle. If one enqueues it, it is the full script. */
const SCRIPT = 'game-2048';

/** These keep Autoptimize, WP Rocket and LiteSpeed Cache from minifying a script again. */
const OPTIMISER_OPT_OUT = 'data-noptimize="1" data-no-minify="1" data-no-optimize="1"';

function is_at_least( string $version ): bool {
	return version_compare( get_bloginfo( 'version' ), $version, '>=' );
}

/** The file of each script that readers may get, by its handle. */
function script_files(): array {
	$files = array( SCRIPT => 'game-2048-full.min.js' );
	foreach ( explode( ' ', LANGUAGE_SCRIPTS ) as $language ) {
		$files[ SCRIPT . "-$language" ] = "locales/$language.min.js";
	}
	return $files;
}

function register_scripts(): void {
	foreach ( script_files() as $handle => $file ) {
		wp_register_script( $handle, plugins_url( $file, PLUGIN_FILE ), array(), VERSION, true );
		wp_script_add_data( $handle, 'strategy', 'defer' );
	}
	wp_register_script(
		'game-2048-editor',
		plugins_url( 'editor.js', PLUGIN_FILE ),
		array( SCRIPT, 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-html-entities', 'wp-i18n' ),
		VERSION,
		true
	);
	wp_set_script_translations( 'game-2048-editor', 'game-2048-element' );
}

/** Adds to what this page needs, and returns all of it: `game`, `full`, and the codes of languages. */
function page_needs( string ...$more ): array {
	static $needs = array();
	$needs        = array_unique( array( ...$needs, ...$more ) );
	return $needs;
}

/** Notes which scripts a tag with these attributes needs. */
function need_scripts( string $tag, array $options ): void {
	$extras = array_filter( explode( ' ', EXTRAS ), fn( string $name ): bool => is_given( $options, $name ) );
	if ( 'game-2048' !== $tag || $extras ) {
		page_needs( 'game', 'full' );
		return;
	}
	$own      = option_text( $options, 'lang' );
	$language = preg_match( '/[a-z]+/', strtolower( '' === $own ? get_bloginfo( 'language' ) : $own ), $found ) ? $found[0] : '';
	page_needs( 'game', ...array_intersect( explode( ' ', LANGUAGE_SCRIPTS ), array( $language ) ) );
}

/** A tag or a div that an author has written in HTML may use any extra, and relies on the script of a block beside it. */
function notice_written_tags( ?string $content ): ?string {
	if ( preg_match( '/<game-2048|\sdata-game-2048/', (string) $content ) ) {
		page_needs( 'full' );
	}
	return $content;
}

/** Runs just before the footer's scripts are printed, when every block, widget and shortcode has been rendered. */
function enqueue_needed_scripts(): void {
	$needs = page_needs();
	if ( ! in_array( 'game', $needs, true ) || wp_script_is( SCRIPT ) || wp_script_is( SCRIPT, 'done' ) ) {
		return;
	}
	$script = wp_scripts()->query( SCRIPT );
	// A site may have registered its own copy under this handle.
	if ( ! in_array( 'full', $needs, true ) && $script && plugins_url( script_files()[ SCRIPT ], PLUGIN_FILE ) === $script->src ) {
		// The languages come first, so that the game is never drawn in English.
		foreach ( array_diff( $needs, array( 'game' ) ) as $language ) {
			wp_enqueue_script( SCRIPT . "-$language" );
		}
		$script->src = plugins_url( 'game-2048.min.js', PLUGIN_FILE );
	}
	wp_enqueue_script( SCRIPT );
}

/** Whether an inline script or another script has to run after this one. */
function has_followers( string $handle ): bool {
	$is_follower = fn( \_WP_Dependency $other ): bool => in_array( $handle, $other->deps, true ) && wp_script_is( $other->handle );
	return wp_scripts()->get_data( $handle, 'after' ) || array_filter( wp_scripts()->registered, $is_follower );
}

function add_script_attributes( string $html, string $handle ): string {
	if ( ! isset( script_files()[ $handle ] ) ) {
		return $html;
	}
	// From 6.3 on, WordPress defers a script itself, by the same rule.
	$defer = is_at_least( '6.3' ) || has_followers( $handle ) ? '' : ' defer';
	// The HTML also has the handle's inline scripts, so the id finds the right tag.
	return preg_replace( "/ id=(['\"])$handle-js\\1/", '$0 ' . OPTIMISER_OPT_OUT . $defer, $html );
}

/** The tables that the 2048 Scores block offers, as pairs of an id and a title. A database fault must not end the editor. */
function table_choices(): array {
	try {
		$tables = array_filter( all_tables(), fn( array $table ): bool => is_open_to( $table, get_current_user_id() ) );
	} catch ( Refusal $refusal ) {
		return array();
	}
	return array_map( fn( array $table ): array => array( $table['id'], table_title( $table ) ), array_values( $tables ) );
}

function describe_site_to_editor(): void {
	$site = array(
		'locale'         => get_locale(),
		'languages'      => explode( ' ', LANGUAGES ),
		'timezone'       => site_timezone(),
		'folder'         => plugins_url( '/', PLUGIN_FILE ),
		'tables'         => table_choices(),
		'hasNewControls' => is_at_least( '6.7' ),
	);
	wp_add_inline_script( 'game-2048-editor', 'var game2048Site = ' . wp_json_encode( $site ) . ';', 'before' );
}
