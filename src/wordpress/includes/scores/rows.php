<?php
/** Each player's best game of each period. A `$key` is a table's id, a period's day, and a player. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const TOP_ROWS = 20;
const SHIFTS   = array( 0, 4, 8, 12, 16, 20 );
const WIDEST   = 20;

const OF_PERIOD = 'board = %s AND day = %s';
const OF_PLAYER = OF_PERIOD . ' AND player = %s';

function key_of( array $table, string $day, string $player ): array {
	return array( $table['id'], period_of( $table, $day )['first'] ?? 'all', $player );
}

function find_row( array $key ): ?array {
	return query( 'SELECT * FROM {scores} WHERE ' . OF_PLAYER, ...$key )[0] ?? null;
}

function tally( string $board, string $day, int $score, int $change ): void {
	$values = array_merge( ...array_map( fn( int $shift ): array => array( $board, $day, $shift, $score >> $shift, $change ), SHIFTS ) );
	$places = implode( ',', array_fill( 0, count( SHIFTS ), '(%s, %s, %d, %d, %d)' ) );
	query( "INSERT INTO {tallies} (board, day, shift, bucket, players) VALUES $places ON DUPLICATE KEY UPDATE players = players + VALUES(players)", ...$values );
}

/** Call it in a transaction. */
function delete_row( ?array $row ): void {
	if ( $row && query( 'SELECT id FROM {scores} WHERE id = %d', $row['id'] ) ) {
		query( 'DELETE FROM {scores} WHERE id = %d', $row['id'] );
		tally( $row['board'], $row['day'], (int) $row['score'], -1 );
	}
}

/** For the owner: that player has no other row in that period. */
function remove_row( int $id ): void {
	foreach ( query( 'SELECT * FROM {scores} WHERE id = %d', $id ) as $row ) {
		$key = array( $row['board'], $row['day'], $row['player'] );
		in_transaction(
			$row['board'],
			function () use ( $key ): void {
				delete_row( find_row( $key ) );
				query( 'INSERT IGNORE INTO {removed} (board, day, player) VALUES (%s, %s, %s)', ...$key );
			}
		);
	}
}

/** Equal scores share a rank. */
function rank_of( string $board, string $day, int $score ): int {
	$values = array();
	foreach ( SHIFTS as $shift ) {
		$bucket = $score >> $shift;
		array_push( $values, $shift, $bucket, $bucket | ( WIDEST === $shift ? 1 << 40 : 15 ) );
	}
	$above = implode( ' OR ', array_fill( 0, count( SHIFTS ), '(shift = %d AND bucket > %d AND bucket <= %d)' ) );
	return 1 + (int) query( 'SELECT SUM(players) AS total FROM {tallies} WHERE ' . OF_PERIOD . " AND ($above)", $board, $day, ...$values )[0]['total'];
}

/** The top of a period, and the player's row wherever it is. */
function standings( array $key ): array {
	list( $board, $day ) = $key;

	$own    = find_row( $key );
	$rows   = query( 'SELECT * FROM {scores} FORCE INDEX (best_first) WHERE ' . OF_PERIOD . ' ORDER BY negated, id LIMIT %d', $board, $day, TOP_ROWS );
	$scores = array_column( $rows, 'score' );
	$show   = fn( array $row, int $rank ): array => array(
		'rank'   => $rank,
		'name'   => $row['name'],
		'score'  => (int) $row['score'],
		'moves'  => (int) $row['moves'],
		'replay' => $row['replay'],
		'isYou'  => $own && $own['id'] === $row['id'],
	);
	return array(
		'players' => (int) query( 'SELECT SUM(players) AS total FROM {tallies} WHERE ' . OF_PERIOD . ' AND shift = %d', $board, $day, WIDEST )[0]['total'],
		'top'     => array_map( fn( array $row ): array => $show( $row, 1 + array_search( $row['score'], $scores, true ) ), $rows ),
		'you'     => $own ? $show( $own, rank_of( $board, $day, (int) $own['score'] ) ) : null,
	);
}

/** @throws Refusal If this game has arrived before, from another player or in another period. */
function refuse_copy( array $key, ?array $first, int $score ): void {
	list( $board, $day, $player ) = $key;
	if ( ! $first || ( $first['player'] === $player && $first['day'] === $day ) ) {
		return;
	}
	$message = $first['player'] === $player
		? 'This game has counted already, in an earlier period.'
		: sprintf( 'Another player has sent this very game, move for move. It has rank %d.', rank_of( $board, $first['day'], $score ) );
	throw new Refusal( 409, 'duplicate', $message );
}

function rename_row( array $row, string $name ): void {
	query( 'UPDATE {scores} SET name = %s WHERE id = %d', $name, $row['id'] );
}

/**
 * Gives the player's row this name, and this game if it is their best. Safe to repeat. Gives the
 * day that it counts for. Call it in a transaction.
 *
 * @throws Refusal With the cause. A closed table still takes a new name for a game that has its row.
 */
function record( array $table, string $player, array $entry ): string {
	$key                 = key_of( $table, $entry['day'], $player );
	list( $board, $day ) = $key;

	$game      = hash( 'sha256', $entry['replay'] );
	$first     = query( 'SELECT day, player FROM {games} WHERE board = %s AND game = %s', $board, $game )[0] ?? null;
	$first_row = $first ? find_row( array( $board, $first['day'], $player ) ) : null;
	if ( $first_row && $first_row['replay'] === $entry['replay'] ) {
		rename_row( $first_row, $entry['name'] );
		return $first['day'] === $day ? $entry['day'] : $first['day'];
	}
	$closed = why_closed( $table, $entry['day'] );
	if ( $closed ) {
		throw $closed;
	}
	if ( query( 'SELECT 1 FROM {removed} WHERE ' . OF_PLAYER, ...$key ) ) {
		throw new Refusal( 403, 'removed', "The table's owner has removed your row." );
	}
	$old = find_row( $key );
	if ( $old && $old['score'] >= $entry['score'] ) {
		rename_row( $old, $entry['name'] );
	} else {
		refuse_copy( $key, $first, $entry['score'] );
		delete_row( $old );
		$values = array( $entry['user_id'], $entry['name'], $entry['score'], -$entry['score'], $entry['moves'], $entry['replay'] );
		query( 'INSERT INTO {scores} (board, day, player, user_id, name, score, negated, moves, replay) VALUES (%s, %s, %s, %d, %s, %d, %d, %d, %s)', ...$key, ...$values );
		tally( $board, $day, $entry['score'], 1 );
	}
	query( 'INSERT IGNORE INTO {games} (game, board, day, player) VALUES (%s, %s, %s, %s)', $game, ...$key );
	return $entry['day'];
}
