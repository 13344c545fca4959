<?php
/** A table's settings, from the attributes of its game as people type them. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const PERIODS = array(
	'day'   => '/^(day|daily)$/i',
	'week'  => '/^week(ly)?$/i',
	'month' => '/^month(ly)?$/i',
	'all'   => '/^all([ -]time)?$/i',
);

/** As the element gets it, with no quotes around it. Empty for one that is bare or missing. */
function option_text( array $options, string $name ): string {
	$value = $options[ $name ] ?? '';
	return is_scalar( $value ) && ! is_bool( $value ) ? unquote( html_entity_decode( (string) $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) ) : '';
}

/** @param mixed $value As it is stored. */
function is_on( $value ): bool {
	return true === $value || ( is_string( $value ) && preg_match( '/^(|on|true|yes|1)$/i', unquote( $value ) ) );
}

function has_table( array $options ): bool {
	return false !== ( $options['scores'] ?? false ) && ! preg_match( '/^(off|false|no|none|0)$/i', option_text( $options, 'scores' ) );
}

/** 0 for anything but a whole number. */
function read_number( array $options, string $name ): int {
	$digits = preg_replace( '/[, ](?=\d{3}\b)/', '', option_text( $options, $name ) );
	return preg_match( '/^\d{1,9}(\.0)?$/', $digits ) ? (int) $digits : 0;
}

function read_fours( array $options ): float {
	if ( ! preg_match( '/^(\d*\.?\d+) ?(%?)$/', strtr( option_text( $options, 'fours' ), ',', '.' ), $found ) ) {
		return 0.5;
	}
	$percent = $found[1] * ( $found[2] ? 1 : 100 );
	return $percent <= 100 && abs( $percent - round( $percent ) ) < 1e-9 ? round( $percent ) / 100 : 0.5;
}

/** @throws Refusal For a board whose empty cells are not written out. The element knows more spellings. */
function read_start( array $options ): ?array {
	$text = option_text( $options, 'start' );
	if ( '' === $text ) {
		return null;
	}
	$cells    = fn( string $row ): array => array_map( 'intval', preg_split( '/[\s,\[\]]+/', $row, -1, PREG_SPLIT_NO_EMPTY ) );
	$rows     = array_values( array_filter( array_map( $cells, preg_split( '#[/\n;\]]#', $text ) ) ) );
	$tiles    = array_filter( array_merge( array(), ...$rows ) );
	$is_board = $tiles && is_side( count( $rows ) ) && is_side( count( $rows[0] ) )
		&& 1 === count( array_unique( array_map( 'count', $rows ) ) )
		&& ! array_filter( $tiles, fn( int $tile ): bool => ! is_power_of_two( $tile, 2, 1 << 30 ) );
	if ( ! $is_board ) {
		throw bad_option( 'start', $text, '2 2 0/0 0 0/0 0 4' );
	}
	return $rows;
}

/** A value that cannot be read gives the default, as it does in the element. */
function read_rules( array $options ): array {
	$start = read_start( $options );
	$side  = fn( string $name ): int => is_side( read_number( $options, $name ) ) ? read_number( $options, $name ) : 4;
	$goal  = read_number( $options, 'goal' );
	return array(
		'rows'    => $start ? count( $start ) : $side( 'rows' ),
		'columns' => $start ? count( $start[0] ) : $side( 'columns' ),
		'goal'    => is_power_of_two( $goal, 8, 131072 ) ? $goal : 2048,
		'fours'   => read_fours( $options ),
		'start'   => $start ? format_start( $start ) : null,
	);
}

function read_seed( array $options ): ?string {
	$seed = normalized( option_text( $options, 'seed' ) );
	if ( ! preg_match( '/^.{1,256}$/suD', $seed ) ) {
		return null;
	}
	return 'daily' === strtolower( $seed ) ? 'daily' : $seed;
}

function bad_option( string $name, string $text, string $example ): Refusal {
	/* translators: 1: An attribute. 2: Its value. 3: A value that would do. */
	$format = __( 'The score table is left out: %1$s="%2$s" cannot be read. Write it like this: %3$s', 'game-2048-element' );
	return new Refusal( 422, 'bad-option', sprintf( $format, $name, $text, $example ) );
}

/** @throws Refusal For a date that does not exist, or whose day and month could be mistaken. */
function read_date( array $options, string $name ): ?string {
	$text = option_text( $options, $name );
	if ( '' === $text ) {
		return null;
	}
	$year_first = preg_replace( '/^(\d{4})\D+(\d\d?)\D+(\d\d?)\D*$/u', '$1-$2-$3', $text );
	// PHP takes the first of two numbers with slashes for the month, and with dots for the day.
	$readings = preg_match( '#^(\d\d?)[/-](\d\d?)[/-](\d{4})$#', $text, $parts )
		? array( "$parts[3]-$parts[1]-$parts[2]", "$parts[3]-$parts[2]-$parts[1]" )
		: array( $year_first );
	$dates    = array();
	foreach ( array_map( 'date_parse', $readings ) as $parsed ) {
		$dates[] = $parsed['error_count'] ? '' : sprintf( '%04d-%02d-%02d', $parsed['year'], $parsed['month'], $parsed['day'] );
	}
	$dates = array_unique( array_filter( $dates, __NAMESPACE__ . '\is_date' ) );
	// PHP would make up a missing century or day.
	if ( 1 !== count( $dates ) || ! preg_match( '/^(?=.*\d{4})(?=.*(?<!\d)\d\d?(?!\d))/', $text ) ) {
		throw bad_option( $name, $text, '2027-01-31' );
	}
	return reset( $dates );
}

/** @throws Refusal For an unknown one. */
function read_period( array $options ): string {
	$text = option_text( $options, 'scores' );
	foreach ( PERIODS as $period => $pattern ) {
		if ( preg_match( $pattern, $text ) ) {
			return $period;
		}
	}
	if ( ! is_on( $text ) ) {
		throw bad_option( 'scores', $text, 'day, week, month, all' );
	}
	return 'daily' === read_seed( $options ) ? 'day' : 'all';
}

/** The game's own if it has one, so that both change their day together. Null for the site's. */
function read_timezone( array $options ): ?string {
	$typed = strtolower( strtr( option_text( $options, 'timezone' ), ' ', '_' ) );
	$zones = '' === $typed ? array() : timezone_identifiers_list( \DateTimeZone::ALL_WITH_BC );
	return array_combine( array_map( 'strtolower', $zones ), $zones )[ $typed ] ?? null;
}

/**
 * Null if the game has no table.
 *
 * @throws Refusal For a setting that cannot be read: a contest must not run on a guess.
 */
function table_settings( array $options ): ?array {
	if ( ! has_table( $options ) ) {
		return null;
	}
	$players = option_text( $options, 'players' );
	if ( ! preg_match( '/^(|everyone|all|(signed[ -]?in|logged[ -]?in|users|members))$/i', $players, $found ) ) {
		throw bad_option( 'players', $players, 'everyone, signed-in' );
	}
	return array(
		'rules'         => read_rules( $options ),
		'seed'          => read_seed( $options ),
		'period'        => read_period( $options ),
		'opens'         => read_date( $options, 'opens' ),
		'closes'        => read_date( $options, 'closes' ),
		'timezone'      => read_timezone( $options ),
		'is_users_only' => isset( $found[2] ),
	);
}
