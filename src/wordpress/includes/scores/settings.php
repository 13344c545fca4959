<?php
/** Reads a score table's settings from the attributes of its game. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const PERIODS = array(
	'day'   => '/^(day|daily)$/',
	'week'  => '/^week(ly)?$/',
	'month' => '/^month(ly)?$/',
	'all'   => '/^all([ -]time)?$/',
);

function has_table( array $options ): bool {
	return is_given( $options, 'scores' );
}

/** @throws Refusal For an unknown period. */
function read_period( array $options ): string {
	foreach ( PERIODS as $period => $pattern ) {
		if ( preg_match( $pattern, fold( option_text( $options, 'scores' ) ) ) ) {
			return $period;
		}
	}
	if ( ! is_on( $options, 'scores' ) ) {
		/* translators: Leave the four words in quotes as they are. */
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is escaped where it is shown.
		throw bad_option( $options, 'scores', __( 'Write "day", "week", "month" or "all".', 'game-2048-element' ) );
	}
	return 'daily' === read_seed( $options ) ? 'day' : 'all';
}

/** @throws Refusal For an unknown kind of player. */
function read_is_users_only( array $options ): bool {
	if ( ! preg_match( '/^(|everyone|all|(signed[ -]?in|logged[ -]?in|users|members))$/', fold( option_text( $options, 'players' ) ), $found ) ) {
		/* translators: Leave the two words in quotes as they are. */
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is escaped where it is shown.
		throw bad_option( $options, 'players', __( 'Write "everyone" or "signed-in".', 'game-2048-element' ) );
	}
	return isset( $found[2] );
}

/** @throws Refusal If it says neither on nor off. */
function read_contact( array $options ): bool {
	if ( is_given( $options, 'contact' ) && ! is_on( $options, 'contact' ) ) {
		/* translators: Leave the two words in quotes as they are. */
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is escaped where it is shown.
		throw bad_option( $options, 'contact', __( 'Write "on" or "off".', 'game-2048-element' ) );
	}
	return is_on( $options, 'contact' );
}

/**
 * The settings that make scores comparable. A table's kind never changes: another kind is another table.
 *
 * @throws Refusal For a setting that cannot be read, because a contest must not run on a guess.
 */
function read_kind( array $options ): array {
	return array(
		'rules'         => read_rules( $options ),
		'seed'          => read_seed( $options ),
		'period'        => read_period( $options ),
		'is_users_only' => read_is_users_only( $options ),
	);
}

/**
 * The settings that the owner can change while the table keeps its rows.
 *
 * @throws Refusal For a setting that cannot be read.
 */
function read_terms( array $options ): array {
	$terms = array(
		'opens'    => read_date( $options, 'opens' ),
		'closes'   => read_date( $options, 'closes' ),
		'timezone' => read_timezone( $options ),
		'contact'  => read_contact( $options ),
	);
	if ( $terms['opens'] && $terms['closes'] && $terms['closes'] < $terms['opens'] ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is escaped where it is shown.
		throw bad_option( $options, 'closes', __( 'The last day must not be before the first day.', 'game-2048-element' ) );
	}
	return $terms;
}

/** A kind as a list that `===` can compare. `$settings` may also be a whole table. */
function comparable_kind( array $settings ): array {
	return array( implode( ',', $settings['rules'] ), $settings['seed'], $settings['period'], $settings['is_users_only'] );
}
