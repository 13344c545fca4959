<?php
/** Reads a game's rules and seed from its attributes, as src/engine/rules.ts and grid.ts do. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const EMPTY_MARK    = '/^(0|_+|[.\x{2010}-\x{2015}-]|null)$/uD';
const MARKDOWN_RULE = '/^[\s|:-]*--[\s|:-]*$/';

/** The first of these that a board's text has ends its rows. */
const ROW_ENDS = array( '/(?<=\])\s*,?\s*(?=\[)/', '#/#', '/\r\n?|\n/', '/;/', '/\|/' );

function words_of( string $text ): array {
	return preg_split( '/[\s,;|\[\]]+/', $text, -1, PREG_SPLIT_NO_EMPTY );
}

/** The ways in which a text may be meant as rows of cells, the likeliest first. */
function readings_of_grid( string $text ): array {
	$row_ends = array_filter( ROW_ENDS, fn( string $pattern ): bool => (bool) preg_match( $pattern, trim( $text ) ) );
	$lines    = preg_split( $row_ends ? reset( $row_ends ) : ROW_ENDS[2], $text );
	$lines    = array_values( preg_grep( MARKDOWN_RULE, preg_grep( '/[^ ]/', $lines ), PREG_GREP_INVERT ) );
	$words    = array_map( __NAMESPACE__ . '\words_of', array_values( preg_grep( '/\S/', $lines ) ) );

	// With these separators, an empty field is an empty cell. A Markdown table also has a bar at each side.
	$split_at = fn( string $separator ): array => array_map(
		fn( string $line ): array => array_map( 'trim', explode( $separator, preg_replace( '/^\s*\||\|\s*$/', '', $line ) ) ),
		$lines
	);
	$tabs     = $split_at( "\t" );
	$fields   = array_map( $split_at, array( ',', ';', '|' ) );
	if ( false !== strpos( $text, '/' ) ) {
		$readings = array( $words, $tabs, ...$fields );
	} else {
		$marks_empty_cells = preg_grep( EMPTY_MARK, words_of( $text ) );
		$readings          = $marks_empty_cells ? array( $tabs, $words, ...$fields ) : array( $tabs, ...$fields, $words );
	}
	// All cells on one line make a board only if it is square.
	if ( 1 === count( $words ) && $words[0] && 0.0 === fmod( sqrt( count( $words[0] ) ), 1 ) ) {
		$readings[] = array_chunk( $words[0], (int) sqrt( count( $words[0] ) ) );
	}
	return $readings;
}

function is_board( array $rows ): bool {
	$tiles = array_filter( array_merge( array(), ...$rows ) );
	return $tiles && is_side( count( $rows ) ) && is_side( count( $rows[0] ) )
		&& 1 === count( array_unique( array_map( 'count', $rows ) ) )
		&& ! array_filter( $tiles, fn( int $tile ): bool => ! is_power_of_two( $tile, 2, 1 << 30 ) );
}

/** @throws Refusal If the start position is not a board. */
function read_start( array $options ): ?array {
	if ( '' === option_text( $options, 'start' ) ) {
		return null;
	}
	$to_cell = fn( string $text ): int => '' === $text || preg_match( EMPTY_MARK, $text ) ? 0 : whole_number( $text ) ?? -1;
	// The text is not trimmed, because a spreadsheet's empty cells are white space.
	foreach ( readings_of_grid( fold( strip_quotes( option_source( $options, 'start' ) ) ) ) as $reading ) {
		$rows = array_map( fn( array $row ): array => array_map( $to_cell, $row ), $reading );
		if ( is_board( $rows ) ) {
			return $rows;
		}
	}
	// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is escaped where it is shown.
	throw bad_option( $options, 'start', __( 'Write the board row by row, such as 2 2 0/0 0 0/0 0 4.', 'game-2048-element' ) );
}

function read_fours( array $options ): float {
	if ( ! preg_match( '/^(\d*\.?\d+) ?(%?)$/', strtr( fold( option_text( $options, 'fours' ) ), ',', '.' ), $found ) ) {
		return 0.5;
	}
	$exact   = $found[1] * ( $found[2] ? 1 : 100 );
	$percent = round( $exact );
	return $percent <= 100 && abs( $exact - $percent ) < 1e-9 ? $percent / 100 : 0.5;
}

/** A size, a goal or odds that cannot be read give the default, as they do in the element. */
function read_rules( array $options ): array {
	$start  = read_start( $options );
	$number = fn( string $name ): int => whole_number( option_text( $options, $name ) ) ?? 0;
	$side   = fn( string $name ): int => is_side( $number( $name ) ) ? $number( $name ) : 4;
	return array(
		'rows'    => $start ? count( $start ) : $side( 'rows' ),
		'columns' => $start ? count( $start[0] ) : $side( 'columns' ),
		'goal'    => is_power_of_two( $number( 'goal' ), 8, 131072 ) ? $number( 'goal' ) : 2048,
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
