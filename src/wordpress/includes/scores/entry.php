<?php
/** Reads what a player sends. Each function here throws a Refusal that names the cause of bad input. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const MAX_BODY_BYTES   = 65536;
const MAX_EMAIL_LENGTH = 254;

/** Only the outline `name@host.domain` is checked, as in src/extras/scores/protocol.ts. */
const EMAIL = '/^(?!.*[\p{Z}\p{Cc}\p{Cf},;<>])[^@]+@[^@.]+(\.[^@.]+)+$/suD';

function body_of( \WP_REST_Request $request ): array {
	if ( ! $request->is_json_content_type() ) {
		throw new Refusal( 415, 'bad-body', 'Send a body of application/json.' );
	}
	if ( ! in_array( $request->get_header( 'content-encoding' ), array( null, 'identity' ), true ) ) {
		throw new Refusal( 415, 'bad-request', 'The request is not valid: content encoding unsupported.' );
	}
	if ( strlen( $request->get_body() ) > MAX_BODY_BYTES ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 413, 'too-large', sprintf( 'The body is over %d bytes.', MAX_BODY_BYTES ) );
	}
	$body = json_decode( $request->get_body() );
	if ( ! is_object( $body ) ) {
		throw new Refusal( 400, 'bad-body', 'The body is not a JSON object.' );
	}
	return (array) $body;
}

/** The field `day` of a query or a body, or null if there is none. */
function day_in( array $fields, array $table ): ?string {
	$day = $fields['day'] ?? null;
	if ( null !== $day && ! ( is_string( $day ) && is_date( $day ) ) ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 422, 'bad-day', 'The day must be a date, such as ' . today_of( $table ) . '.' );
	}
	return $day;
}

/**
 * An address is private, so no refusal repeats it.
 *
 * @param mixed $typed As the body has it.
 */
function read_email( array $table, $typed ): ?string {
	$email = is_string( $typed ) ? trim_spaces( $typed ) : $typed;
	// A player can still delete their address after the table has stopped asking for one.
	if ( '' === $email ) {
		return '';
	}
	if ( null === $email || ! $table['contact'] ) {
		return null;
	}
	if ( is_string( $email ) && preg_match_all( '/./su', $email ) > MAX_EMAIL_LENGTH ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 422, 'bad-email', sprintf( 'The e-mail address is longer than %d characters.', MAX_EMAIL_LENGTH ) );
	}
	if ( ! is_string( $email ) || ! preg_match( EMAIL, $email ) ) {
		throw new Refusal( 422, 'bad-email', 'This is not an e-mail address, such as name@example.com.' );
	}
	return $email;
}

/** What a player says about themselves. A null leaves the stored value as it is. */
function read_details( array $table, array $body ): array {
	if ( ! is_string( $body['name'] ?? '' ) ) {
		throw new Refusal( 422, 'bad-name', 'The name must be text.' );
	}
	return array(
		'name'  => isset( $body['name'] ) ? read_name( $body['name'] ) : null,
		'email' => read_email( $table, $body['email'] ?? null ),
	);
}

/**
 * The Unix time at which a game was last played, by the server's clock.
 *
 * @param mixed $age As the body has it.
 */
function read_time_played( $age ): int {
	if ( ! ( is_int( $age ) || is_float( $age ) ) || $age < 0 ) {
		throw new Refusal( 422, 'bad-age', 'The age must be a number of seconds, 0 or more.' );
	}
	return (int) max( 0, now()->getTimestamp() - $age );
}

/** A game with its player's details. The score comes from playing the replay, never from the player. */
function read_entry( array $table, array $body ): array {
	$details     = read_details( $table, $body );
	$time_played = read_time_played( $body['age'] ?? 0 );
	$sent_day    = day_in( $body, $table );
	if ( ! is_string( $body['replay'] ) ) {
		throw malformed( 'A replay must be a string.' );
	}
	$is_daily = 'daily' === $table['seed'];
	$game     = verify( $body['replay'], $table['rules'], $is_daily ? $sent_day : $table['seed'] );
	if ( $is_daily && ! is_date( $game['seed'] ) ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 422, 'wrong-seed', "The replay has seed \"{$game['seed']}\", but a date was expected." );
	}
	return $game + array(
		'day'    => $is_daily ? $game['seed'] : date_in( $table, $time_played ),
		'name'   => $details['name'] ?? '',
		'email'  => $details['email'],
		'replay' => trim_spaces( $body['replay'] ),
	);
}
