<?php
/** Which day and period a game counts for, and whether its table takes it now. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** In a form that both PHP and every browser know. WordPress also allows a bare offset. */
function site_timezone(): string {
	$zone = wp_timezone_string();
	if ( ! preg_match( '/^([+-]\d\d):00$/', $zone, $offset ) ) {
		return $zone;
	}
	// The signs of these names are the other way round.
	return (int) $offset[1] ? sprintf( 'Etc/GMT%+d', -$offset[1] ) : 'UTC';
}

function is_date( string $text ): bool {
	return preg_match( '/^([1-9]\d{3})-(\d\d)-(\d\d)$/D', $text, $parts ) && checkdate( $parts[2], $parts[3], $parts[1] );
}

/** Such as `-1 day`, or `monday this week`. */
function shift_date( string $date, string $change ): string {
	return date_create_immutable( "$date UTC" )->modify( $change )->format( 'Y-m-d' );
}

function today_of( array $table ): string {
	// Not wp_date(), which plugins turn into other calendars.
	return date_create_immutable( 'now', new \DateTimeZone( $table['timezone'] ) )->format( 'Y-m-d' );
}

/** The first and the last day of the period that holds a day; null for `all`. */
function period_of( array $table, string $day ): array {
	$ends = array(
		'day'   => array( 'today', 'today' ),
		'week'  => array( 'monday this week', 'sunday this week' ),
		'month' => array( 'first day of this month', 'last day of this month' ),
	)[ $table['period'] ] ?? null;
	return array(
		'first' => $ends ? shift_date( $day, $ends[0] ) : null,
		'last'  => $ends ? shift_date( $day, $ends[1] ) : null,
	);
}

/** Today, or the nearest of the table's dates: a contest that is over shows how it ended. */
function shown_day_of( array $table ): string {
	$today = today_of( $table );
	return min( max( $today, $table['opens'] ?? $today ), $table['closes'] ?? '9999-12-31' );
}

/** Why the table takes no game of this day now; null if it does. */
function why_closed( array $table, string $day ): ?Refusal {
	$today = today_of( $table );
	if ( $table['opens'] && min( $day, $today ) < $table['opens'] ) {
		return new Refusal( 422, 'closed', "The table opens on {$table['opens']}." );
	}
	if ( $table['closes'] && max( $day, $today ) > $table['closes'] ) {
		return new Refusal( 422, 'closed', "The table closed after {$table['closes']}." );
	}
	if ( $day > $today ) {
		return new Refusal( 422, 'bad-day', "$day has not begun in {$table['timezone']}. Check your device's date." );
	}
	// One more day, for a game that outlasts midnight and a score that waits for a connection.
	return $day < shift_date( $today, '-1 day' ) ? new Refusal( 422, 'bad-day', "The table of $day is closed." ) : null;
}
