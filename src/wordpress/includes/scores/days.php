<?php
/** A table's calendar: the period that a game counts for, and when games are taken and shown. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

function is_date( string $text ): bool {
	return preg_match( '/^([1-9]\d{3})-(\d\d)-(\d\d)$/D', $text, $parts ) && checkdate( $parts[2], $parts[3], $parts[1] );
}

/** `$change` is a relative date, such as `-1 day` or `monday this week`. */
function shift_date( string $date, string $change ): string {
	return date_create_immutable( "$date UTC" )->modify( $change )->format( 'Y-m-d' );
}

function now(): \DateTimeImmutable {
	return date_create_immutable( 'now', new \DateTimeZone( 'UTC' ) );
}

/** The date at a Unix time, in the table's time zone. wp_date() is no use, because plugins turn it into other calendars. */
function date_in( array $table, int $time ): string {
	return date_create_immutable( "@$time" )->setTimezone( new \DateTimeZone( $table['timezone'] ) )->format( 'Y-m-d' );
}

function today_of( array $table ): string {
	return date_in( $table, now()->getTimestamp() );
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

/** How the database names the period that holds a day: by its first day, or as `all`. */
function period_name( array $table, string $day ): string {
	return period_of( $table, $day )['first'] ?? 'all';
}

/** Today, or the nearest of the table's dates, so that a contest that is over shows how it ended. */
function shown_day_of( array $table ): string {
	$today = today_of( $table );
	return min( max( $today, $table['opens'] ?? $today ), $table['closes'] ?? '9999-12-31' );
}

/** Why the table would not take a game of this day now. Null if it would. */
function why_closed( array $table, string $day ): ?Refusal {
	$today = today_of( $table );
	foreach ( array( $today, $day ) as $each ) {
		if ( $table['opens'] && $each < $table['opens'] ) {
			$start = $each === $today ? 'The table opens' : 'This game is from before the table opened';
			return new Refusal( 422, 'closed', "$start on {$table['opens']}." );
		}
		if ( $table['closes'] && $each > $table['closes'] ) {
			return new Refusal( 422, 'closed', "The table closed after {$table['closes']}." );
		}
	}
	if ( 'daily' !== $table['seed'] ) {
		$last = period_of( $table, $day )['last'];
		return $last && $last < $today ? new Refusal( 422, 'too-late', "This game was played in a period that ended on $last." ) : null;
	}
	if ( $day > $today ) {
		return new Refusal( 422, 'bad-day', "$day has not begun in {$table['timezone']}. Check your device's date." );
	}
	// Yesterday's game is still taken, because it may outlast midnight or wait for a connection.
	return $day < shift_date( $today, '-1 day' ) ? new Refusal( 422, 'bad-day', "The table of $day is closed." ) : null;
}

/** The first date on which a table with a seed takes no more games like those of this day's period. Null if none is set. */
function watch_from( array $table, string $day ): ?string {
	// With a fixed seed, a game of any period also solves every later one.
	$last  = 'daily' === $table['seed'] ? period_of( $table, $day )['last'] : null;
	$dates = array(
		$last && is_date( $last ) ? shift_date( $last, '+2 days' ) : '',
		$table['closes'] ? shift_date( $table['closes'], '+1 day' ) : '',
	);
	// This also drops a date past the year 9999, which would not sort as text.
	$dates = array_filter( $dates, __NAMESPACE__ . '\is_date' );
	return $dates ? min( $dates ) : null;
}

/** Whether the games of this day's period would be spoilers now, and from when they are not. */
function hiding_of( array $table, string $day ): array {
	$from      = watch_from( $table, $day );
	$is_hidden = null !== $table['seed'] && ( ! $from || today_of( $table ) < $from );
	return array(
		'isHidden'  => $is_hidden,
		'watchFrom' => $is_hidden ? $from : null,
	);
}
