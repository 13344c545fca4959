<?php
/**
 * Plugin Name:       2048 Game
 * Description:       The game 2048 and a viewer for it, as blocks and as shortcodes.
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       game-2048-element
 * Update URI:        false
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
);

/** The languages that the block offers. */
const LANGUAGES = '{languages}';

require_once __DIR__ . '/includes/markup.php';
require_once __DIR__ . '/includes/scripts.php';
require_once __DIR__ . '/includes/blocks.php';
require_once __DIR__ . '/includes/shortcodes.php';

add_action( 'init', __NAMESPACE__ . '\register_scripts' );
add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
