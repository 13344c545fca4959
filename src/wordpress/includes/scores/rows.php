<?php
/** Stores each player's best game of each period. Call whatever writes inside `write_to_table`. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const OF_PLAYER = OF_PERIOD . ' AND player = %s';

/** The key that finds a row: the table's id, the period's first day, and the player. */
function key_of( array $table, string $day, string $player ): array {
	return array( $table['id'], period_name( $table, $day ), $player );
}

function find_row( array $key ): ?array {
	return query( 'SELECT * FROM {scores} WHERE ' . OF_PLAYER, ...$key )[0] ?? null;
}

function find_row_by_id( string $board, int $id ): ?array {
	return query( 'SELECT * FROM {scores} WHERE id = %d AND board = %s', $id, $board )[0] ?? null;
}

function delete_row( ?array $row ): void {
	if ( $row ) {
		execute( 'DELETE FROM {scores} WHERE id = %d', $row['id'] );
		tally( $row['board'], $row['day'], (int) $row['score'], -1 );
	}
}

/** A name or an address that is null in `$details` stays as it is. */
function save_details( array $row, array $details ): void {
	$name  = $details['name'] ?? $row['name'];
	$email = $details['email'] ?? $row['email'];
	if ( $name !== $row['name'] || $email !== $row['email'] ) {
		execute( 'UPDATE {scores} SET name = %s, email = %s WHERE id = %d', $name, $email, $row['id'] );
	}
}

/** @throws Refusal If the player was removed, or has no row in that period. */
function change_details( array $key, array $details ): void {
	refuse_removed( $key );
	$row = find_row( $key );
	if ( ! $row ) {
		throw new Refusal( 404, 'no-row', 'You have no row in this period.' );
	}
	save_details( $row, $details );
}

/** The player's latest row, of any period, that holds this very game. */
function row_holding( array $key, array $entry ): ?array {
	list( $board, , $player ) = $key;
	$rows                     = query( 'SELECT * FROM {scores} WHERE board = %s AND player = %s AND score = %d ORDER BY id DESC', $board, $player, $entry['score'] );
	// The replays are compared here, because the database ignores letter case.
	return array_values( array_filter( $rows, fn( array $row ): bool => $row['replay'] === $entry['replay'] ) )[0] ?? null;
}

/** @throws Refusal If this game has arrived before, from another player or in another period. */
function refuse_copy( array $key, string $game, int $score ): void {
	list( $board, $day, $player ) = $key;

	$first = query( 'SELECT day, player FROM {games} WHERE board = %s AND game = %s', $board, $game )[0] ?? null;
	if ( ! $first || ( $first['player'] === $player && $first['day'] === $day ) ) {
		return;
	}
	$message = $first['player'] === $player
		? 'This game has counted already, in an earlier period.'
		: sprintf( 'Another player has sent this very game, move for move. It has rank %d.', rank_of( $board, $first['day'], $score ) );
	// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
	throw new Refusal( 409, 'duplicate', $message );
}

/** Puts a game into the player's row `$old`, which keeps its id, or else into a new row. */
function save_game( array $key, ?array $old, array $entry ): void {
	list( $board, $day ) = $key;

	$values = array(
		'user_id'  => $entry['user_id'],
		'name'     => $entry['name'],
		'email'    => $entry['email'] ?? $old['email'] ?? '',
		'score'    => $entry['score'],
		'negated'  => -$entry['score'],
		'moves'    => $entry['moves'],
		'replay'   => $entry['replay'],
		'arrival'  => (int) query( 'SELECT writes FROM {boards} WHERE id = %s', $board )[0]['writes'],
		'sent'     => now()->getTimestamp(),
		'won'      => (int) $entry['won'],
		'finished' => (int) $entry['finished'],
	);
	$places = array_map( fn( $value ): string => is_int( $value ) ? '%d' : '%s', $values );
	if ( $old ) {
		$changes = implode( ', ', array_map( fn( string $column ): string => "$column = $places[$column]", array_keys( $values ) ) );
		execute( "UPDATE {scores} SET $changes WHERE " . OF_PLAYER, ...array_values( $values ), ...$key );
		tally( $board, $day, (int) $old['score'], -1 );
	} else {
		$columns = implode( ', ', array_keys( $values ) );
		execute( "INSERT INTO {scores} (board, day, player, $columns) VALUES (%s, %s, %s, " . implode( ', ', $places ) . ')', ...$key, ...array_values( $values ) );
	}
	tally( $board, $day, $entry['score'], 1 );
}

/**
 * Puts the entry's name and address into the player's row, and its game if that is their best.
 * Returns the day that the game counts for. It is safe to repeat.
 *
 * @throws Refusal With the cause.
 */
function record( array $table, string $player, array $entry ): string {
	$key = key_of( $table, $entry['day'], $player );
	refuse_removed( $key );
	$closed      = why_closed( $table, $entry['day'] );
	$has_no_seed = null === $table['seed'];

	// A client repeats a game whose answer was lost, perhaps after the period has ended.
	// With a seed, though, the same moves in an open period can be a new game.
	$earlier = $closed || $has_no_seed ? row_holding( $key, $entry ) : null;
	if ( $earlier ) {
		save_details( $earlier, $entry );
		return $earlier['day'] === $key[1] ? $entry['day'] : $earlier['day'];
	}
	if ( $closed ) {
		throw $closed;
	}

	$game = hash( 'sha256', $entry['replay'] );
	$old  = find_row( $key );
	if ( $old && $old['score'] >= $entry['score'] ) {
		save_details( $old, $entry );
	} else {
		if ( $has_no_seed ) {
			refuse_copy( $key, $game, $entry['score'] );
		}
		save_game( $key, $old, $entry );
	}
	if ( $has_no_seed ) {
		execute( 'INSERT IGNORE INTO {games} (game, board, day, player) VALUES (%s, %s, %s, %s)', $game, ...$key );
	}
	return $entry['day'];
}
