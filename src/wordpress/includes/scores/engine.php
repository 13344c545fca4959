<?php
/** The rules of the game, as docs/formats.md gives them. They need 64-bit integers. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const DIRECTIONS = array( 'up', 'right', 'down', 'left' );
const LOW_32     = 0xffffffff;

/** The low 32 bits of a product. It is computed in halves, because the whole would overflow into a float. */
function multiply( int $a, int $b ): int {
	return ( $a * ( $b & 0xffff ) + ( ( $a * ( $b >> 16 ) & 0xffff ) << 16 ) ) & LOW_32;
}

function hash_seed( string $seed ): int {
	return (int) hexdec( hash( 'fnv1a32', $seed ) );
}

/** Advances the generator, and gives a whole number from 0 to `$bound - 1`. */
function draw( int &$state, int $bound ): int {
	$state = ( $state + 0x9e3779b9 ) & LOW_32;
	$bits  = multiply( $state ^ ( $state >> 16 ), 0x85ebca6b );
	$bits  = multiply( $bits ^ ( $bits >> 13 ), 0xc2b2ae35 );
	return ( ( $bits ^ ( $bits >> 16 ) ) * $bound ) >> 32;
}

function spawn( array &$cells, int $percent_of_fours, int &$state ): void {
	$empty           = array_keys( $cells, 0, true );
	$index           = $empty[ draw( $state, count( $empty ) ) ];
	$cells[ $index ] = draw( $state, 100 ) < $percent_of_fours ? 4 : 2;
}

/** For each direction, the board's lines as lists of cells, starting at the wall that tiles go to. */
function lines_by_direction( int $rows, int $columns ): array {
	$left = array_chunk( range( 0, $rows * $columns - 1 ), $columns );
	$up   = array_map( null, ...$left );
	return array( $up, array_map( 'array_reverse', $left ), array_map( 'array_reverse', $up ), $left );
}

/** Slides and merges the tiles, and adds the bit of each merged tile to `$made`. Returns the points gained, or null if no tile moves. */
function slide( array &$cells, array $lines, int &$made ): ?int {
	$gained = 0;
	$moved  = false;
	foreach ( $lines as $line ) {
		$place     = -1;
		$mergeable = 0;
		foreach ( $line as $from ) {
			$value = $cells[ $from ];
			if ( ! $value ) {
				continue;
			}
			$cells[ $from ] = 0;
			if ( $value === $mergeable ) {
				$value    *= 2;
				$gained   += $value;
				$made     |= $value;
				$mergeable = 0;
			} else {
				++$place;
				$mergeable = $value;
			}
			$cells[ $line[ $place ] ] = $value;
			$moved                    = $moved || $line[ $place ] !== $from;
		}
	}
	return $moved ? $gained : null;
}

function is_jammed( array $cells, array $lines_by_direction ): bool {
	$made = 0;
	// Each call of the arrow function slides its own copy of the cells.
	return ! array_filter( $lines_by_direction, fn( array $lines ): bool => null !== slide( $cells, $lines, $made ) );
}

/**
 * Plays a game. Returns its score, its last board, whether it made the goal, and whether it ends at a win or a loss.
 *
 * @param int[] $moves Indexes of DIRECTIONS.
 * @throws Refusal For a move that moves no tile.
 */
function play( array $rules, string $seed, array $moves ): array {
	$state = hash_seed( $seed );
	$fours = (int) round( $rules['fours'] * 100 );
	if ( $rules['start'] ) {
		$cells = array_map( 'intval', preg_split( '#[ /]#', $rules['start'] ) );
	} else {
		$cells = array_fill( 0, $rules['rows'] * $rules['columns'], 0 );
		spawn( $cells, $fours, $state );
		spawn( $cells, $fours, $state );
	}
	$lines = lines_by_direction( $rules['rows'], $rules['columns'] );
	$score = 0;
	$made  = 0;
	foreach ( $moves as $index => $direction ) {
		$made_before = $made;
		$gained      = slide( $cells, $lines[ $direction ], $made );
		if ( null === $gained ) {
			// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
			throw new Refusal( 422, 'illegal-move', sprintf( 'Move %d (%s) moves no tile.', $index + 1, DIRECTIONS[ $direction ] ) );
		}
		$score += $gained;
		spawn( $cells, $fours, $state );
	}
	$won          = (bool) ( $made & $rules['goal'] );
	$has_just_won = $won && ! ( $made_before & $rules['goal'] );
	return array(
		'score'    => $score,
		'board'    => array_chunk( $cells, $rules['columns'] ),
		'won'      => $won,
		'finished' => $has_just_won || is_jammed( $cells, $lines ),
	);
}
