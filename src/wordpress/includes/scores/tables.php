<?php
/** Finds, names and deletes score tables, and decides who may see them. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

function table_address( string $id ): string {
	return rest_url( REST_NAMESPACE . "/tables/$id" );
}

/** The settings as they are stored, in which a null time zone stands for the site's. */
function stored_settings( array $table ): array {
	return json_decode( $table['settings'], true ) + array( 'contact' => false );
}

function to_table( array $row ): array {
	$table              = stored_settings( $row ) + $row;
	$table['timezone'] ??= site_timezone();
	return $table;
}

/** @param string|int ...$values The values for the SQL. */
function query_tables( string $sql, ...$values ): array {
	return has_database() ? array_map( __NAMESPACE__ . '\to_table', query( $sql, ...$values ) ) : array();
}

function find_table( string $id ): ?array {
	return preg_match( '/^[\da-f]{12}$/iD', $id ) ? query_tables( 'SELECT * FROM {boards} WHERE id = %s', strtolower( $id ) )[0] ?? null : null;
}

/** `$game` comes from `read_game`. */
function table_of_game( array $game ): ?array {
	return query_tables( 'SELECT * FROM {boards} WHERE id = (SELECT board FROM {game_keys} WHERE game_key = %s)', $game['key'] )[0] ?? null;
}

/** The table with the most rows comes first. */
function tables_of_post( int $post_id ): array {
	$tables = query_tables( 'SELECT * FROM {boards} WHERE post_id = %d ORDER BY id', $post_id );
	usort( $tables, fn( array $a, array $b ): int => count_rows( $b['id'] ) - count_rows( $a['id'] ) );
	return $tables;
}

function post_of( array $table ): ?\WP_Post {
	return $table['post_id'] ? get_post( (int) $table['post_id'] ) : null;
}

/** A table is as public as its post. `$user_id` is 0 for a guest. */
function is_open_to( array $table, int $user_id ): bool {
	$post = post_of( $table );
	if ( ! $post || 'trash' === $post->post_status ) {
		return ! $table['post_id'];
	}
	$may_read = is_post_status_viewable( get_post_status( $post ) ) || user_can( $user_id, 'read_post', $post->ID );
	return $may_read && ( ! post_password_required( $post ) || user_can( $user_id, 'edit_post', $post->ID ) );
}

/** The tables of the newest posts come first. */
function all_tables(): array {
	return query_tables( 'SELECT * FROM {boards} ORDER BY post_id DESC, id' );
}

function table_title( array $table ): string {
	$periods = array(
		'day'   => __( 'daily table', 'game-2048-element' ),
		'week'  => __( 'weekly table', 'game-2048-element' ),
		'month' => __( 'monthly table', 'game-2048-element' ),
		'all'   => __( 'all-time table', 'game-2048-element' ),
	);
	$post    = post_of( $table );
	$rules   = $table['rules'];
	$title   = $post && $post->post_title ? wp_specialchars_decode( $post->post_title, ENT_QUOTES ) : '2048';
	$facts   = array( $periods[ $table['period'] ], "{$rules['rows']} × {$rules['columns']}", $rules['goal'] );
	if ( 'daily' === $table['seed'] ) {
		$facts[] = __( 'daily game', 'game-2048-element' );
	} elseif ( null !== $table['seed'] ) {
		/* translators: %s: The text that decides a game's tiles. */
		$facts[] = sprintf( __( 'seed “%s”', 'game-2048-element' ), $table['seed'] );
	}
	if ( $table['is_users_only'] ) {
		$facts[] = __( 'signed-in users', 'game-2048-element' );
	}
	return "$title: " . implode( ', ', $facts );
}

function delete_table( string $id ): void {
	$delete = function () use ( $id ): void {
		foreach ( array( 'scores', 'games', 'removed', 'tallies', 'game_keys' ) as $name ) {
			execute( 'DELETE FROM {' . $name . '} WHERE board = %s', $id );
		}
		execute( 'DELETE FROM {boards} WHERE id = %s', $id );
	};
	write_to_table( $id, $delete );
}
