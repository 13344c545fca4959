<?php
/** Ranks and numbers of players, which cost the same however many rows a table has. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/**
 * Counting the rows above a player would take longer with every row. So rows are counted as they
 * arrive, in buckets of 1, 16, 256 and more scores: a score's bucket is `score >> shift`. All that
 * lies above a score is then at most 15 buckets of each width, and the few of the widest.
 */
const SHIFTS = array( 0, 4, 8, 12, 16, 20 );
const WIDEST = 20;

const OF_PERIOD = 'board = %s AND day = %s';

/** `$change` is 1 for a score that is added, and -1 for one that goes. */
function tally( string $board, string $day, int $score, int $change ): void {
	$values = array_merge( ...array_map( fn( int $shift ): array => array( $board, $day, $shift, $score >> $shift, $change ), SHIFTS ) );
	$places = implode( ',', array_fill( 0, count( SHIFTS ), '(%s, %s, %d, %d, %d)' ) );
	execute( "INSERT INTO {tallies} (board, day, shift, bucket, players) VALUES $places ON DUPLICATE KEY UPDATE players = players + VALUES(players)", ...$values );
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

function count_players( string $board, string $day ): int {
	return (int) query( 'SELECT SUM(players) AS total FROM {tallies} WHERE ' . OF_PERIOD . ' AND shift = %d', $board, $day, WIDEST )[0]['total'];
}

/** The number of rows in all periods. */
function count_rows( string $board ): int {
	return (int) query( 'SELECT SUM(players) AS total FROM {tallies} WHERE board = %s AND shift = %d', $board, WIDEST )[0]['total'];
}
