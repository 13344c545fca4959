<?php
/** Finds the games that have a score table in the content of posts and widgets. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/**
 * What a game's attributes say about its table.
 *
 * A page finds a game's table by its `key`, which stands for the post, the kind of table and the
 * game's save name. The save name tells two contests in one post apart. The form of the key must
 * never change, because the database has stored it.
 *
 * `problem` is the reason why the settings cannot be used. `terms` is then null, and so are `kind`
 * and `key` if the problem lies in them.
 */
function read_game( array $options, int $post_id ): array {
	$game = array( 'post_id' => $post_id ) + array_fill_keys( array( 'kind', 'key', 'terms', 'problem' ), null );
	try {
		$game['kind']  = read_kind( $options );
		$identity      = array( $post_id, ...comparable_kind( $game['kind'] ), option_text( $options, 'storage' ) );
		$game['key']   = substr( hash( 'sha256', wp_json_encode( $identity ) ), 0, 12 );
		$game['terms'] = read_terms( $options );
	} catch ( Refusal $refusal ) {
		$game['problem'] = $refusal->getMessage();
	}
	return $game;
}

/** A block's attributes as WordPress hands them to the block when it renders it. */
function rendered_attributes( array $attributes ): array {
	static $type;
	// The registered type is no use, because a plugin is activated after blocks are registered.
	$type ??= new \WP_Block_Type( 'game-2048/game', wp_json_file_decode( dirname( PLUGIN_FILE ) . '/game/block.json', array( 'associative' => true ) ) );
	return $type->prepare_attributes_for_render( $attributes );
}

function shortcode_games( string $html ): array {
	preg_match_all( '/' . get_shortcode_regex( array( 'game-2048' ) ) . '/', $html, $matches, PREG_SET_ORDER );
	// A shortcode in double brackets is shown as text.
	$matches = array_filter( $matches, fn( array $found ): bool => '[' !== $found[1] || ']' !== $found[6] );
	return array_map( fn( array $found ): array => shortcode_options( shortcode_parse_atts( straighten( $found[3] ) ) ), array_values( $matches ) );
}

/**
 * The attributes of every game among these blocks, and in the synced patterns that they use.
 *
 * @param string[] $patterns Content to use in place of what a synced pattern has now, by its id.
 */
function block_games( array $blocks, array $patterns ): array {
	$games = array();
	foreach ( $blocks as $block ) {
		$attributes = (array) $block['attrs'];
		if ( 'game-2048/game' === $block['blockName'] ) {
			$games[] = rendered_attributes( $attributes );
		}
		if ( 'core/block' === $block['blockName'] && ! empty( $attributes['ref'] ) ) {
			$id      = (int) $attributes['ref'];
			$content = $patterns[ $id ] ?? ( 'wp_block' === get_post_type( $id ) ? get_post( $id )->post_content : '' );
			// The pattern counts as empty inside itself, which ends a loop of patterns.
			array_push( $games, ...block_games( parse_blocks( $content ), array( $id => '' ) + $patterns ) );
		}
		array_push( $games, ...shortcode_games( $block['innerHTML'] ), ...block_games( $block['innerBlocks'], $patterns ) );
	}
	return $games;
}

/** The games in some content that have a table, by key. Of two games with one key, the first counts. */
function games_in( string $content, int $post_id, array $patterns = array() ): array {
	$games = array();
	if ( preg_match( '/game-2048|wp:block /', $content ) ) {
		foreach ( array_filter( block_games( parse_blocks( $content ), $patterns ), __NAMESPACE__ . '\has_table' ) as $options ) {
			$game = read_game( $options, $post_id );
			if ( $game['key'] ) {
				$games[ $game['key'] ] ??= $game;
			}
		}
	}
	return $games;
}
