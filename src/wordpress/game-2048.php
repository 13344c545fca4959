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

// The build fills in the names in braces.
const VERSION = '{version}';

/** For each tag, the only attributes that reach the page. The element checks their values. */
const ATTRIBUTES = array(
	'game-2048'        => '{game-2048}',
	'game-2048-viewer' => '{game-2048-viewer}',
	'game-2048-scores' => '{game-2048-scores}',
);

/** The languages that the block offers. */
const LANGUAGES = '{languages}';

/** The languages that are not in the small script, and have a script of their own. */
const LANGUAGE_SCRIPTS = '{language-scripts}';

/** The game's attributes that need the full script. */
const EXTRAS = '{extras}';

const PLACEHOLDER_CSS = '{placeholder}';

require_once __DIR__ . '/includes/reading.php';
require_once __DIR__ . '/includes/markup.php';
require_once __DIR__ . '/includes/links.php';
require_once __DIR__ . '/includes/scripts.php';
require_once __DIR__ . '/includes/blocks.php';
require_once __DIR__ . '/includes/shortcodes.php';
require_once __DIR__ . '/includes/scores/class-refusal.php';
require_once __DIR__ . '/includes/scores/class-transaction-connection.php';
require_once __DIR__ . '/includes/scores/engine.php';
require_once __DIR__ . '/includes/scores/replay.php';
require_once __DIR__ . '/includes/scores/names.php';
require_once __DIR__ . '/includes/scores/days.php';
require_once __DIR__ . '/includes/scores/dates.php';
require_once __DIR__ . '/includes/scores/rules.php';
require_once __DIR__ . '/includes/scores/settings.php';
require_once __DIR__ . '/includes/scores/database.php';
require_once __DIR__ . '/includes/scores/schema.php';
require_once __DIR__ . '/includes/scores/upgrade.php';
require_once __DIR__ . '/includes/scores/tables.php';
require_once __DIR__ . '/includes/scores/games.php';
require_once __DIR__ . '/includes/scores/saving.php';
require_once __DIR__ . '/includes/scores/markup.php';
require_once __DIR__ . '/includes/scores/tallies.php';
require_once __DIR__ . '/includes/scores/rows.php';
require_once __DIR__ . '/includes/scores/bans.php';
require_once __DIR__ . '/includes/scores/answers.php';
require_once __DIR__ . '/includes/scores/entry.php';
require_once __DIR__ . '/includes/scores/limits.php';
require_once __DIR__ . '/includes/scores/players.php';
require_once __DIR__ . '/includes/scores/rest.php';
require_once __DIR__ . '/includes/scores/privacy.php';
require_once __DIR__ . '/includes/admin/actions.php';
require_once __DIR__ . '/includes/admin/page.php';
require_once __DIR__ . '/includes/admin/table.php';
require_once __DIR__ . '/includes/admin/export.php';

register_activation_hook( __FILE__, __NAMESPACE__ . '\upgrade' );
add_action( 'init', __NAMESPACE__ . '\register_scripts' );
add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
add_action( 'init', __NAMESPACE__ . '\watch_widgets' );
add_action( 'wp_loaded', __NAMESPACE__ . '\upgrade_if_needed' );
add_action( 'wp_after_insert_post', __NAMESPACE__ . '\on_post_saved', 10, 4 );
// Priority 8 runs before the blocks have been rendered.
add_filter( 'the_content', __NAMESPACE__ . '\notice_written_tags', 8 );
add_action( 'wp_print_footer_scripts', __NAMESPACE__ . '\enqueue_needed_scripts', 9 );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\add_script_attributes', 10, 2 );
add_filter( 'old_slug_redirect_url', __NAMESPACE__ . '\keep_challenge' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_site_to_editor' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_table_route' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_scores_page' );
add_action( 'admin_init', __NAMESPACE__ . '\register_admin_actions' );
add_filter( 'wp_privacy_personal_data_exporters', __NAMESPACE__ . '\add_exporter' );
add_filter( 'wp_privacy_personal_data_erasers', __NAMESPACE__ . '\add_eraser' );
add_action( 'deleted_user', __NAMESPACE__ . '\erase_deleted_user' );
