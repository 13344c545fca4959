<?php
/** What a table tells its readers. docs/protocol.md describes each field. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const ROWS_PER_ANSWER  = 20;
const MAX_ANSWER_BYTES = 100000;

/** The place in the ranking before every row: minus a score, and an arrival. */
const ABOVE_ALL = array( -( 1 << 53 ), 0 );

function place_of( array $row ): array {
	return array( (int) $row['negated'], (int) $row['arrival'] );
}

/** The rows that follow a place in a period's ranking. Each query starts at its place in the index, so depth costs nothing. */
function rows_after( string $board, string $day, array $place, int $count ): array {
	// Without this hint, MariaDB often scans the ranking from its top. SQLite has no such hints.
	$hint   = $GLOBALS['wpdb']->dbh instanceof \mysqli ? 'FORCE INDEX (ranking)' : '';
	$select = "SELECT * FROM {scores} $hint WHERE " . OF_PERIOD;
	$tied   = ABOVE_ALL === $place ? array() : query( "$select AND negated = %d AND arrival > %d ORDER BY arrival LIMIT %d", $board, $day, $place[0], $place[1], $count );
	$count -= count( $tied );
	return $count ? array_merge( $tied, query( "$select AND negated > %d ORDER BY negated, arrival LIMIT %d", $board, $day, $place[0], $count ) ) : $tied;
}

/** The rank of each score in a page of rows. */
function ranks_in( array $rows, array $place ): array {
	$ranks = array();
	// How many rows come before this page. On a later page, the first score may be shared with
	// the page before, so only the second score tells.
	$skipped = ABOVE_ALL === $place ? 0 : null;
	foreach ( $rows as $index => $row ) {
		$score = (int) $row['score'];
		if ( ! isset( $ranks[ $score ] ) ) {
			$ranks[ $score ] = null === $skipped ? rank_of( $row['board'], $row['day'], $score ) : $skipped + $index + 1;
			$skipped       ??= $index ? $ranks[ $score ] - $index - 1 : null;
		}
	}
	return $ranks;
}

/** A row as readers see it, with its replay unless that is hidden from `$player`. */
function public_row( array $row, int $rank, string $player, bool $is_hidden ): array {
	$is_own    = $row['player'] === $player;
	$can_watch = $is_own || ! $is_hidden;
	return array(
		'id'       => (int) $row['id'],
		'rank'     => $rank,
		'name'     => $row['name'],
		'score'    => (int) $row['score'],
		'moves'    => (int) $row['moves'],
		'replay'   => $can_watch ? $row['replay'] : null,
		'canWatch' => $can_watch,
		'isYou'    => $is_own,
	);
}

/** Leaves out the replays that would take the answer past its limit. The asker's own comes first. */
function fit_replays( array $answer ): array {
	$rows = array();
	if ( $answer['you'] ) {
		$rows[] = &$answer['you'];
	}
	foreach ( array_keys( $answer['top'] ) as $index ) {
		$rows[] = &$answer['top'][ $index ];
	}
	$replays = array_column( $rows, 'replay' );
	foreach ( array_keys( $rows ) as $index ) {
		$rows[ $index ]['replay'] = null;
	}
	$room = MAX_ANSWER_BYTES - strlen( wp_json_encode( $answer ) );
	foreach ( array_filter( $replays ) as $index => $replay ) {
		if ( strlen( $replay ) < $room ) {
			$rows[ $index ]['replay'] = $replay;
			$room                    -= strlen( $replay );
		}
	}
	return $answer;
}

/** A page of the period that holds `$day`, and the player's row wherever it stands. `$more` has further fields. */
function table_answer( array $table, string $day, string $player, array $place, array $more ): array {
	$key                    = key_of( $table, $day, $player );
	list( $board, $period ) = $key;

	$hiding = hiding_of( $table, $day );
	$own    = '' === $player ? null : find_row( $key );
	$found  = rows_after( $board, $period, $place, ROWS_PER_ANSWER + 1 );
	$rows   = array_slice( $found, 0, ROWS_PER_ANSWER );
	$ranks  = ranks_in( $rows, $place );
	$show   = fn( array $row ): array => public_row( $row, $ranks[ $row['score'] ] ?? rank_of( $board, $period, (int) $row['score'] ), $player, $hiding['isHidden'] );
	$answer = array(
		'ok'        => true,
		'day'       => $day,
		'today'     => today_of( $table ),
		'isOpen'    => ! why_closed( $table, 'daily' === $table['seed'] ? $day : today_of( $table ) ),
		'isRemoved' => is_removed( $key ),
		'players'   => count_players( $board, $period ),
		'top'       => array_map( $show, $rows ),
		'next'      => count( $found ) > ROWS_PER_ANSWER ? cursor_of( place_of( end( $rows ) ) ) : null,
		'you'       => $own ? $show( $own ) : null,
	);
	$about  = array_intersect_key( $table, array_flip( array( 'rules', 'seed', 'period', 'opens', 'closes', 'timezone', 'contact' ) ) );
	return fit_replays( $answer + $about + $hiding + period_of( $table, $day ) + $more );
}

/**
 * One row of any period, with its replay however long that is.
 *
 * @param mixed $id As the request has it.
 * @throws Refusal If this table has no such row.
 */
function row_answer( array $table, $id, string $player ): array {
	$row = is_string( $id ) && preg_match( '/^\d{1,15}$/D', $id ) ? find_row_by_id( $table['id'], (int) $id ) : null;
	if ( ! $row ) {
		throw new Refusal( 404, 'not-found', 'There is no such row in this table.' );
	}
	$hiding = hiding_of( $table, 'all' === $row['day'] ? today_of( $table ) : $row['day'] );
	return array(
		'ok'  => true,
		'row' => public_row( $row, rank_of( $row['board'], $row['day'], (int) $row['score'] ), $player, $hiding['isHidden'] ),
	);
}

function cursor_of( array $place ): string {
	return sprintf( '%d.%d', -$place[0], $place[1] );
}

/**
 * Turns the `next` of an earlier answer into a place in the ranking.
 *
 * @param mixed $cursor As the request has it, or null for the first page.
 * @throws Refusal If it is no cursor.
 */
function read_cursor( $cursor ): array {
	if ( null === $cursor ) {
		return ABOVE_ALL;
	}
	if ( ! is_string( $cursor ) || ! preg_match( '/^(\d{1,15})\.(\d{1,15})$/D', $cursor, $parts ) ) {
		throw new Refusal( 422, 'bad-cursor', 'The cursor in "after" must be the "next" of an earlier answer.' );
	}
	return array( -(int) $parts[1], (int) $parts[2] );
}
