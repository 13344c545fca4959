<?php
/** Reads dates and time zones. src/element/options/dates.ts has the same rules, and their reasons. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const MONTHS = array( 'jan', 'feb', 'mar(ch|s|z|zo|ço|co|t|ts|ta|tie|et|ca|ec|zec)?$', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec' );
const FILLER = '/^(.|st|nd|rd|th|er|of|the|del?|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?)$/u';

const TIME_OF_DAY  = '/[t ](\d\d?:.*)/';
const START_OF_DAY = '/^(0?0:00(:00)?(?!:| ?p)|12:00(:00)? ?a)/';
const END_OF_DAY   = '/^(23:59|11:59(:59)? ?p)/';

/** PHP takes these names for fixed offsets, but in browsers they have summer time, as these places do. */
const ZONE_ALIASES = array(
	'cet' => 'Europe/Brussels',
	'met' => 'Europe/Brussels',
	'eet' => 'Europe/Athens',
	'wet' => 'Europe/Lisbon',
);

/** Each way in which a text may be meant, as year, month and day. */
function readings_of_date( string $text ): array {
	preg_match_all( '/\d+/', preg_replace( '/^(\d{4})(\d\d)(\d\d)$/D', '$1-$2-$3', $text ), $digits );
	preg_match_all( '/\p{L}+/u', $text, $letters );
	$numbers = $digits[0];
	$words   = array_values( preg_grep( FILLER, $letters[0], PREG_GREP_INVERT ) );
	if ( count( $words ) > 1 || 3 !== count( $numbers ) + count( $words ) ) {
		return array();
	}
	list( $first, $second ) = $numbers;
	$is_year_first          = 4 === strlen( $first );
	if ( $words ) {
		$months = array_keys( array_filter( MONTHS, fn( string $start ): bool => (bool) preg_match( "/^$start/iu", $words[0] ) ) );
		$month  = ( $months[0] ?? -1 ) + 1;
		return array( $is_year_first ? array( $first, $month, $second ) : array( $second, $month, $first ) );
	}
	if ( $is_year_first ) {
		return array( $numbers );
	}
	$day_first = array_reverse( $numbers );
	// With dots, the day comes first in every country.
	return false !== strpos( $text, '.' ) ? array( $day_first ) : array( $day_first, array( $numbers[2], $first, $second ) );
}

/**
 * Reads `opens` or `closes`.
 *
 * @throws Refusal For a date that does not exist or could be mistaken, and for a time of day that would be ignored.
 */
function read_date( array $options, string $name ): ?string {
	$text = fold( option_text( $options, $name ) );
	if ( '' === $text ) {
		return null;
	}
	$time = preg_match( TIME_OF_DAY, $text, $found ) ? $found[1] : '0:00';
	if ( ! preg_match( START_OF_DAY, $time ) && ! ( 'closes' === $name && preg_match( END_OF_DAY, $time ) ) ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is escaped where it is shown.
		throw bad_option( $options, $name, __( 'A table opens and closes at midnight, so leave out the time of day.', 'game-2048-element' ) );
	}
	$dates = array_map( fn( array $parts ): string => vsprintf( '%02s-%02s-%02s', $parts ), readings_of_date( preg_replace( TIME_OF_DAY, '', $text ) ) );
	$dates = array_unique( array_filter( $dates, __NAMESPACE__ . '\is_date' ) );
	if ( 1 !== count( $dates ) ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is escaped where it is shown.
		throw bad_option( $options, $name, __( 'Write the date as year-month-day, such as 2027-01-31.', 'game-2048-element' ) );
	}
	return reset( $dates );
}

/** Reads an offset such as +05:30 or UTC+2. One of whole hours gets its zone's name, as other software knows that best. */
function zone_of_offset( string $text ): ?string {
	if ( ! preg_match( '/^(?:utc|gmt)?([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?$/iD', $text, $parts ) ) {
		return null;
	}
	$hours   = (int) "$parts[1]$parts[2]";
	$minutes = (int) ( $parts[3] ?? 0 );
	if ( $minutes || $hours < -12 || $hours > 14 ) {
		return sprintf( '%s%02d:%02d', $parts[1], $parts[2], $minutes );
	}
	// In the names that begin with Etc, the sign is the other way round.
	return $hours ? sprintf( 'Etc/GMT%+d', -$hours ) : 'UTC';
}

/** The site's time zone, in a form that both PHP and the game can read. */
function site_timezone(): string {
	return zone_of_offset( wp_timezone_string() ) ?? wp_timezone_string();
}

/** The zone that a text names, or null. */
function find_timezone( string $text ): ?string {
	$typed = strtolower( preg_replace( array( '#\s*/\s*#u', '/\s+/u' ), array( '/', '_' ), $text ) );
	$zones = timezone_identifiers_list( \DateTimeZone::ALL_WITH_BC );
	return ZONE_ALIASES[ $typed ] ?? array_combine( array_map( 'strtolower', $zones ), $zones )[ $typed ] ?? zone_of_offset( $typed );
}

/**
 * The game's own time zone, or null for the site's.
 *
 * @throws Refusal For an unknown zone.
 */
function read_timezone( array $options ): ?string {
	$text = option_text( $options, 'timezone' );
	if ( in_array( strtolower( $text ), array( '', 'site' ), true ) ) {
		return null;
	}
	$zone = find_timezone( $text );
	if ( ! $zone ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is escaped where it is shown.
		throw bad_option( $options, 'timezone', __( 'Write the full name of a time zone, such as Europe/London.', 'game-2048-element' ) );
	}
	return $zone;
}
