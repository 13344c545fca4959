<?php
/** Reads and checks a replay, with the verdicts of the engine's `verify`. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const BASE64URL         = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const MAX_REPLAY_LENGTH = 400000;
const MAX_MOVES         = 1000000;
const REPLAY_FIELDS     = '/^1\.(\d)\.(\d)\.(\d{1,6})\.(\d{1,3})\.([A-Za-z\d_]{0,64})\.([A-Za-z\d_-]{1,1366})\.([A-Za-z\d_-]*+)\.(0|[1-9]\d*+)$/D';

function is_power_of_two( int $value, int $least, int $most ): bool {
	return $value >= $least && $value <= $most && 0 === ( $value & ( $value - 1 ) );
}

function is_side( int $length ): bool {
	return $length >= 3 && $length <= 8;
}

function malformed( string $message ): Refusal {
	return new Refusal( 422, 'malformed', $message );
}

/** Returns null unless the fields are valid, and spelt exactly as the engine writes them. */
function decode_rules( string $rows, string $columns, string $goal, string $percent, string $tiles ): ?array {
	$is_valid = is_side( (int) $rows ) && is_side( (int) $columns )
		&& is_power_of_two( (int) $goal, 8, 131072 ) && (string) (int) $goal === $goal
		&& $percent <= 100 && (string) (int) $percent === $percent;
	$cells    = (int) $rows * (int) $columns;
	if ( ! $is_valid || ( '' !== $tiles && ! preg_match( '/^(?!A+$)[A-Za-e]{' . $cells . '}$/', $tiles ) ) ) {
		return null;
	}
	$value = fn( string $letter ): int => 'A' === $letter ? 0 : 1 << strpos( BASE64URL, $letter );
	return array(
		'rows'    => (int) $rows,
		'columns' => (int) $columns,
		'goal'    => (int) $goal,
		'fours'   => $percent / 100,
		'start'   => '' === $tiles ? null : format_start( array_chunk( array_map( $value, str_split( $tiles ) ), (int) $columns ) ),
	);
}

function format_start( array $rows ): string {
	return implode( '/', array_map( fn( array $row ): string => implode( ' ', $row ), $rows ) );
}

/** Null unless it is a seed, as the element would have written it. */
function decode_seed( string $field ): ?string {
	// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions.obfuscation_base64_decode -- The replay's format.
	$seed = (string) base64_decode( strtr( $field, '-_', '+/' ), true );
	// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions.obfuscation_base64_encode -- The replay's format.
	$is_valid = rtrim( strtr( base64_encode( $seed ), '+/', '-_' ), '=' ) === $field
		&& preg_match( '/^.{1,256}$/suD', $seed )
		&& normalized( unquote( $seed ) ) === $seed
		&& 'daily' !== strtolower( $seed );
	return $is_valid ? $seed : null;
}

/** Null unless the text holds exactly `$count` moves. */
function unpack_moves( string $packed, int $count ): ?array {
	if ( strlen( $packed ) !== intdiv( $count + 2, 3 ) ) {
		return null;
	}
	$moves = array();
	for ( $index = 0, $bits = 0; $index < $count; $index++, $bits >>= 2 ) {
		if ( 0 === $index % 3 ) {
			$bits = strpos( BASE64URL, $packed[ intdiv( $index, 3 ) ] );
		}
		$moves[] = $bits & 3;
	}
	return $bits ? null : $moves;
}

/**
 * Gives a replay's rules, seed and moves.
 *
 * @throws Refusal With the cause.
 */
function read_replay( string $replay ): array {
	if ( strlen( $replay ) > MAX_REPLAY_LENGTH ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 422, 'too-long', sprintf( 'The replay is longer than %d characters.', MAX_REPLAY_LENGTH ) );
	}
	$text = trim_spaces( $replay );
	if ( preg_match( '/^s\d+\./', $text ) ) {
		throw malformed( 'This is a snapshot. Use the game\'s "replay" in its place.' );
	}
	if ( ! preg_match( '/^(\d{1,9})\./', $text, $version ) ) {
		throw malformed( 'This is not a replay, which begins like "1.4.4.2048".' );
	}
	if ( '1' !== $version[1] ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 422, 'unknown-version', "The replay is of format $version[1]; this engine reads 1." );
	}
	if ( ! preg_match( REPLAY_FIELDS, $text, $fields ) ) {
		throw malformed( 'The replay is cut short or damaged: its nine fields are not all readable.' );
	}
	if ( (float) $fields[8] > MAX_MOVES ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 422, 'too-long', sprintf( 'The replay has more than %d moves.', MAX_MOVES ) );
	}
	$rules = decode_rules( ...array_slice( $fields, 1, 5 ) );
	$seed  = decode_seed( $fields[6] );
	if ( null === $rules || null === $seed ) {
		throw malformed( "The replay's seed or rules are damaged." );
	}
	$moves = unpack_moves( $fields[7], (int) $fields[8] );
	if ( null === $moves ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw malformed( "The replay is cut short or damaged: it does not hold $fields[8] moves." );
	}
	return array( $rules, $seed, $moves );
}

function refuse_other( string $reason, string $name, string $found, string $wanted ): void {
	if ( $found !== $wanted ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 422, $reason, "The replay has $name $found, but $wanted was expected." );
	}
}

/**
 * Plays a replay of these rules, and of this seed unless that is null. Returns its seed, its number of moves, and what `play` returns.
 *
 * @throws Refusal With the cause.
 */
function verify( string $replay, array $wanted_rules, ?string $wanted_seed ): array {
	list( $rules, $seed, $moves ) = read_replay( $replay );
	// The start comes first, because it explains a different size too.
	foreach ( array( 'start', 'rows', 'columns', 'goal', 'fours' ) as $name ) {
		refuse_other( 'wrong-rules', $name, (string) ( $rules[ $name ] ?? 'none' ), (string) ( $wanted_rules[ $name ] ?? 'none' ) );
	}
	refuse_other( 'wrong-seed', 'seed', "\"$seed\"", '"' . ( $wanted_seed ?? $seed ) . '"' );
	return play( $rules, $seed, $moves ) + array(
		'seed'  => $seed,
		'moves' => count( $moves ),
	);
}
