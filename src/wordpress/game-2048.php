<?php
/**
 * Plugin Name:       2048 Game
 * Description:       The game 2048, a viewer and score tables for it, as blocks and as shortcodes.
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       game-2048-element
 */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

// The build fills in what stands in braces.
const VERSION = '{version}';

/** For each tag, the only attributes that reach the page. The element checks their values. */
const ATTRIBUTES = array(
	'game-2048'        => '{game-2048}',
	'game-2048-viewer' => '{game-2048-viewer}',
	'game-2048-scores' => '{game-2048-scores}',
);

/** The languages that the block offers. */
const LANGUAGES = '{languages}';

require_once __DIR__ . '/includes/markup.php';
require_once __DIR__ . '/includes/links.php';
require_once __DIR__ . '/includes/scripts.php';
require_once __DIR__ . '/includes/blocks.php';
require_once __DIR__ . '/includes/shortcodes.php';
require_once __DIR__ . '/includes/scores/class-refusal.php';
require_once __DIR__ . '/includes/scores/engine.php';
require_once __DIR__ . '/includes/scores/replay.php';
require_once __DIR__ . '/includes/scores/names.php';
require_once __DIR__ . '/includes/scores/days.php';
require_once __DIR__ . '/includes/scores/options.php';
require_once __DIR__ . '/includes/scores/database.php';
require_once __DIR__ . '/includes/scores/tables.php';
require_once __DIR__ . '/includes/scores/rows.php';
require_once __DIR__ . '/includes/scores/limits.php';
require_once __DIR__ . '/includes/scores/players.php';
require_once __DIR__ . '/includes/scores/rest.php';
require_once __DIR__ . '/includes/scores/admin.php';
require_once __DIR__ . '/includes/scores/privacy.php';

register_activation_hook( __FILE__, __NAMESPACE__ . '\repair_database' );
add_action( 'init', __NAMESPACE__ . '\register_scripts' );
add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
add_filter( 'old_slug_redirect_url', __NAMESPACE__ . '\keep_challenge' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_site_to_editor' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_table_route' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_scores_page' );
add_action( 'admin_post_game_2048_remove', __NAMESPACE__ . '\handle_removal' );
add_action( 'admin_post_game_2048_export', __NAMESPACE__ . '\handle_export' );
add_filter( 'wp_privacy_personal_data_exporters', __NAMESPACE__ . '\add_exporter' );
add_filter( 'wp_privacy_personal_data_erasers', __NAMESPACE__ . '\add_eraser' );
add_action( 'deleted_user', __NAMESPACE__ . '\erase_rows_of_user' );
