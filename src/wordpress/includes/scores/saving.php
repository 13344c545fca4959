<?php
/** Creates and changes score tables when a post or a widget is saved. Showing a page never does. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** A game in one of these is shown outside any post, so its table belongs to the site. */
const SITE_POST_TYPES = array( 'wp_template', 'wp_template_part' );

/** The options that hold widgets, and the field that has each widget's content. */
const WIDGET_FIELDS = array(
	'widget_block' => 'content',
	'widget_text'  => 'text',
);

/**
 * Chooses the table of each game, given the games that the same content had before it was saved.
 * Returns tables by key. A game that is left out needs a new table.
 */
function match_tables( array $before, array $after ): array {
	$dropped     = array_filter( array_map( __NAMESPACE__ . '\table_of_game', array_diff_key( $before, $after ) ) );
	$preferences = array(
		// A game that has not changed keeps its table.
		fn( array $game ): array => isset( $before[ $game['key'] ] ) ? array( table_of_game( $game ) ) : array(),
		// A new skin or coupon changes a game's save name. It then takes over from the game that it was.
		fn( array $game ): array => $dropped,
		// A game whose rules were changed back returns to its earlier table.
		fn( array $game ): array => array( table_of_game( $game ) ),
		// So does a post's only game of its kind, even if its save name has changed in between.
		fn( array $game ): array => $game['post_id'] && 1 === count( of_kind( array_column( $after, 'kind' ), $game ) ) ? tables_of_post( $game['post_id'] ) : array(),
	);
	$chosen      = array();
	foreach ( $preferences as $candidates_for ) {
		foreach ( array_diff_key( $after, $chosen ) as $key => $game ) {
			$taken   = array_column( $chosen, 'id' );
			$is_free = fn( ?array $table ): bool => $table && ! in_array( $table['id'], $taken, true );
			$free    = of_kind( array_filter( $candidates_for( $game ), $is_free ), $game );
			if ( $free ) {
				$chosen[ $key ] = reset( $free );
			}
		}
	}
	return $chosen;
}

/** Those of some tables or kinds that are of the game's kind. */
function of_kind( array $candidates, array $game ): array {
	return array_filter( $candidates, fn( array $each ): bool => comparable_kind( $each ) === comparable_kind( $game['kind'] ) );
}

/**
 * Makes `$table`, or a new one, the game's table. If the game's dates cannot be read, a running
 * contest keeps its earlier ones, and no new table is made.
 */
function save_table( array $game, ?array $table ): void {
	if ( ! $table && ! $game['terms'] ) {
		return;
	}
	install_database();
	$id       = $table['id'] ?? bin2hex( random_bytes( 6 ) );
	$settings = $game['terms'] ? wp_json_encode( $game['kind'] + $game['terms'] ) : $table['settings'];
	in_transaction(
		function () use ( $game, $table, $id, $settings ): void {
			if ( $table ) {
				execute( 'UPDATE {boards} SET settings = %s WHERE id = %s', $settings, $id );
			} else {
				execute( 'INSERT INTO {boards} (id, post_id, settings) VALUES (%s, %d, %s)', $id, $game['post_id'], $settings );
			}
			execute( 'INSERT INTO {game_keys} (game_key, board) VALUES (%s, %s) ON DUPLICATE KEY UPDATE board = VALUES(board)', $game['key'], $id );
		}
	);
}

/** Gives each game in `$after` its table. Returns the tables that only games in `$before` had. */
function save_tables( array $before, array $after ): array {
	$earlier = array_column( array_filter( array_map( __NAMESPACE__ . '\table_of_game', $before ) ), null, 'id' );
	$chosen  = match_tables( $before, $after );
	foreach ( $after as $key => $game ) {
		save_table( $game, $chosen[ $key ] ?? null );
	}
	return array_diff_key( $earlier, array_column( $chosen, null, 'id' ) );
}

/** The published and unpublished posts whose content has this text. */
function posts_containing( string $text ): \Generator {
	global $wpdb;
	$sql = "SELECT ID FROM $wpdb->posts WHERE post_status NOT IN ('inherit', 'trash', 'auto-draft') AND post_content LIKE %s";
	foreach ( query( $sql, '%' . $wpdb->esc_like( $text ) . '%' ) as $row ) {
		// These are read one by one, and past the cache, because a site may have thousands.
		yield new \WP_Post( (object) query( "SELECT * FROM $wpdb->posts WHERE ID = %d", $row['ID'] )[0] );
	}
}

/**
 * @param string   $earlier_content What the post had before it was saved.
 * @param string[] $patterns        What a synced pattern had before it was saved, by its id.
 */
function save_tables_of_post( \WP_Post $post, string $earlier_content, array $patterns = array() ): void {
	if ( in_array( $post->post_status, array( 'inherit', 'trash', 'auto-draft' ), true ) || 'customize_changeset' === $post->post_type ) {
		return;
	}
	$post_id = in_array( $post->post_type, SITE_POST_TYPES, true ) ? 0 : (int) $post->ID;
	$before  = games_in( $earlier_content, $post_id, $patterns );
	$after   = games_in( $post->post_content, $post_id );
	if ( 'wp_block' === $post->post_type ) {
		// A game in a synced pattern has a table in each post that uses the pattern.
		if ( $before !== $after && ! isset( $patterns[ $post_id ] ) ) {
			foreach ( posts_containing( "\"ref\":$post_id" ) as $user ) {
				save_tables_of_post( $user, $user->post_content, $patterns + array( $post_id => $earlier_content ) );
			}
		}
		return;
	}
	foreach ( save_tables( $before, $after ) as $unused ) {
		// Trying out rules in a draft must not leave empty tables behind.
		if ( $post_id && 'draft' === $post->post_status && ! count_rows( $unused['id'] ) ) {
			delete_table( $unused['id'] );
		}
	}
}

/** @param mixed $widgets The value of one of the options in WIDGET_FIELDS. */
function widget_games( string $option, $widgets ): array {
	$contents = array_column( array_filter( (array) $widgets, 'is_array' ), WIDGET_FIELDS[ $option ] );
	return games_in( implode( "\n", array_filter( $contents, 'is_string' ) ), 0 );
}

function save_all_tables(): void {
	foreach ( array( 'game-2048', '<!-- wp:block ' ) as $sign ) {
		foreach ( posts_containing( $sign ) as $post ) {
			save_tables_of_post( $post, $post->post_content );
		}
	}
	foreach ( array_keys( WIDGET_FIELDS ) as $option ) {
		$games = widget_games( $option, get_option( $option ) );
		save_tables( $games, $games );
	}
}

/** A fault in the plugin's database tables must not keep a post from being saved. The page then tells its editors. */
function ignoring_faults( callable $work ): void {
	try {
		refuse_outdated();
		$work();
	} catch ( Refusal $refusal ) {
		return;
	}
}

function on_post_saved( int $id, \WP_Post $post, bool $is_update, ?\WP_Post $earlier ): void {
	ignoring_faults( fn() => save_tables_of_post( $post, $earlier->post_content ?? '' ) );
}

function watch_widgets(): void {
	foreach ( array_keys( WIDGET_FIELDS ) as $option ) {
		$save = fn( $earlier, $widgets ) => ignoring_faults( fn() => save_tables( widget_games( $option, $earlier ), widget_games( $option, $widgets ) ) );
		add_action( "update_option_$option", $save, 10, 2 );
		add_action( "add_option_$option", fn( string $name, $widgets ) => $save( array(), $widgets ), 10, 2 );
	}
}
