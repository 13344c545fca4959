<?php
/** Players whom the owner has removed from a table. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const IS_IN_FORCE = '(lasting = 1 OR day = %s)';

function is_removed( array $key ): bool {
	list( $board, $day, $player ) = $key;
	return '' !== $player && query( 'SELECT 1 FROM {removed} WHERE board = %s AND player = %s AND ' . IS_IN_FORCE, $board, $player, $day );
}

/** @throws Refusal If the owner has removed this player. */
function refuse_removed( array $key ): void {
	if ( is_removed( $key ) ) {
		throw new Refusal( 403, 'removed', "The table's owner has removed you from this table." );
	}
}

/** Deletes a row and its player's rows of later periods, and bans the player. Returns false if there is no such row. */
function remove_player( string $board, int $row_id ): bool {
	$remove = function () use ( $board, $row_id ): bool {
		$row = find_row_by_id( $board, $row_id );
		if ( ! $row ) {
			return false;
		}
		$key = array( $board, $row['day'], $row['player'] );
		array_map( __NAMESPACE__ . '\delete_row', query( 'SELECT id, board, day, score FROM {scores} WHERE board = %s AND day >= %s AND player = %s', ...$key ) );
		execute( 'DELETE FROM {removed} WHERE board = %s AND player = %s', $board, $row['player'] );
		execute( 'INSERT INTO {removed} (name, lasting, board, day, player) VALUES (%s, 1, %s, %s, %s)', $row['name'], ...$key );
		return true;
	};
	return write_to_table( $board, $remove );
}

/** The bans that are in force today, the latest first. */
function removed_players( array $table ): array {
	$sql = 'SELECT * FROM {removed} WHERE board = %s AND ' . IS_IN_FORCE . ' ORDER BY day DESC, name';
	return query( $sql, $table['id'], period_name( $table, today_of( $table ) ) );
}

/** Lets a player send scores again. Their rows do not come back. */
function allow_player( string $board, string $player ): void {
	execute( 'DELETE FROM {removed} WHERE board = %s AND player = %s', $board, $player );
}
