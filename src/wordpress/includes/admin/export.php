<?php
/** A score table as CSV. It takes the same memory however many rows there are. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const CSV_COLUMNS = array( 'id', 'period', 'rank', 'name', 'score', 'moves', 'replay', 'user', 'time', 'won', 'finished', 'email' );

/** A replay can have 64 KB, so a batch stays under 7 MB. */
const ROWS_PER_BATCH = 100;

/** Text is always in quotes, because Excel splits cells at a semicolon in much of Europe. An apostrophe keeps text from being run as a formula. */
function csv_line( array $cells ): string {
	$text = fn( string $cell ): string => '"' . str_replace( '"', '""', preg_replace( '/^[=+\-@\t\r\x{ff0b}\x{ff0d}\x{ff1d}\x{ff20}]/u', "'$0", $cell ) ) . '"';
	return implode( ',', array_map( fn( $cell ) => is_int( $cell ) ? $cell : $text( $cell ), $cells ) ) . "\r\n";
}

/** When a row's game arrived, in UTC. It is empty for a row of format 1. */
function time_sent( array $row ): string {
	return $row['sent'] ? gmdate( 'Y-m-d\TH:i:s.000\Z', (int) $row['sent'] ) : '';
}

/** Format 1 did not store whether a game was won or finished, but its replay tells. */
function outcome_of( array $row ): array {
	try {
		$outcome = null === $row['won'] ? play( ...read_replay( $row['replay'] ) ) : $row;
	} catch ( Refusal $refusal ) {
		// One damaged replay must not keep the owner from the other rows.
		return array( '', '' );
	}
	return array( $outcome['won'] ? 'yes' : 'no', $outcome['finished'] ? 'yes' : 'no' );
}

/** The user names of these rows, by id. get_userdata() would keep every user in memory. */
function logins_of( array $rows ): array {
	global $wpdb;
	$ids = implode( ',', array_filter( array_map( 'intval', array_column( $rows, 'user_id' ) ) ) );
	return $ids ? array_column( query( "SELECT ID, user_login FROM $wpdb->users WHERE ID IN ($ids)" ), 'user_login', 'ID' ) : array();
}

/** The CSV in pieces: the latest period first, and in it the best row first. */
function csv_pieces( string $board ): \Generator {
	// Excel needs the byte order mark to read UTF-8.
	yield "\u{feff}" . csv_line( CSV_COLUMNS );
	foreach ( query( 'SELECT DISTINCT day FROM {scores} WHERE board = %s ORDER BY day DESC', $board ) as list( 'day' => $day ) ) {
		$count = 0;
		$above = null;
		do {
			$rows   = rows_after( $board, $day, $above ? place_of( $above ) : ABOVE_ALL, ROWS_PER_BATCH );
			$logins = logins_of( $rows );
			$piece  = '';
			foreach ( $rows as $row ) {
				++$count;
				$rank   = $above && $above['score'] === $row['score'] ? $rank : $count;
				$above  = $row;
				$game   = array( (int) $row['score'], (int) $row['moves'], $row['replay'] );
				$piece .= csv_line( array( (int) $row['id'], $day, $rank, $row['name'], ...$game, $logins[ $row['user_id'] ] ?? '', time_sent( $row ), ...outcome_of( $row ), $row['email'] ) );
			}
			yield $piece;
		} while ( ROWS_PER_BATCH === count( $rows ) );
	}
}

/**
 * Writes the whole CSV to a temporary file first, so that a failure gives an error and not a file that is cut short.
 *
 * @throws Refusal If the database fails, or the disk is full.
 */
function send_csv( string $board ): void {
	// phpcs:disable WordPress.WP.AlternativeFunctions -- WP_Filesystem cannot write a file piece by piece.
	$file  = fopen( 'php://temp/maxmemory:262144', 'w+' );
	$write = function () use ( $board, $file ): void {
		foreach ( csv_pieces( $board ) as $piece ) {
			if ( fwrite( $file, $piece ) !== strlen( $piece ) ) {
				// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is escaped where it is shown.
				throw new Refusal( 507, 'disk', __( "The export failed, because the server's temporary folder is full or cannot be written to.", 'game-2048-element' ) );
			}
			if ( function_exists( 'set_time_limit' ) ) {
				// phpcs:ignore Squiz.PHP.DiscouragedFunctions -- Each batch gets its own time, so that a large table is not cut off.
				set_time_limit( MINUTE_IN_SECONDS );
			}
		}
	};
	// The transaction gives all batches one view of the rows, while players go on sending.
	in_transaction( $write );

	header( 'Content-Type: text/csv; charset=utf-8' );
	header( "Content-Disposition: attachment; filename=\"2048-scores-$board.csv\"" );
	// An output buffer would collect the whole file in memory.
	wp_ob_end_flush_all();
	if ( ! headers_sent() ) {
		header( 'Content-Length: ' . ftell( $file ) );
	}
	rewind( $file );
	while ( ! feof( $file ) ) {
		// phpcs:ignore WordPress.Security.EscapeOutput -- This is CSV, which csv_line() has escaped.
		echo fread( $file, 65536 );
	}
	// phpcs:enable
}
