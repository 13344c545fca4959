<?php
/** The rate limit. It is in the database, because a transient cannot count two requests at once. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** These leave room for a whole school behind one IP address. */
const REQUESTS_PER_MINUTE = array(
	'read' => 3000,
	'send' => 300,
);

/** The visitor's IP address without a port. Of an IPv6 address, it is the part that one household shares. */
function client_address(): string {
	/** Filters the address that the rate limit goes by, for a site behind a proxy. */
	$address = (string) apply_filters( 'game_2048_client_address', sanitize_text_field( wp_unslash( $_SERVER['REMOTE_ADDR'] ?? '' ) ) );
	$address = preg_replace( '/^(?|\[(.+)\](?::\d+)?|(?:::ffff:)?([\d.]+)(?::\d+)?)$/', '$1', trim( $address ) );
	return filter_var( $address, FILTER_VALIDATE_IP, FILTER_FLAG_IPV6 ) ? bin2hex( substr( inet_pton( $address ), 0, 7 ) ) : $address;
}

/** Rows are deleted one by one, because a DELETE that searches would lock those that other requests are counting in. */
function forget_old_clients( int $now ): void {
	foreach ( query( 'SELECT client FROM {limits} WHERE ends < %d LIMIT 5', $now - MINUTE_IN_SECONDS ) as $old ) {
		execute( 'DELETE FROM {limits} WHERE client = %s', $old['client'] );
	}
}

/** Counts a request, unless its client has reached the limit. Each statement checks and counts in one step. */
function count_request( string $client, int $limit, int $now ): bool {
	$add_one = fn(): int => execute( 'UPDATE {limits} SET requests = requests + 1 WHERE client = %s AND ends > %d AND requests < %d', $client, $now, $limit );
	if ( $add_one() ) {
		return true;
	}
	// Begin a new minute, unless one is running. Another request may have begun it just now.
	$ends = $now + MINUTE_IN_SECONDS;
	if ( execute( 'INSERT IGNORE INTO {limits} (client, ends, requests) VALUES (%s, %d, 0)', $client, $ends )
		|| execute( 'UPDATE {limits} SET ends = %d, requests = 0 WHERE client = %s AND ends <= %d', $ends, $client, $now ) ) {
		forget_old_clients( $now );
	}
	return (bool) $add_one();
}

/** Counts a `read` or a `send`. Returns its refusal and the seconds to wait, or null if it may pass. */
function check_rate( string $kind ): ?array {
	/** Filters how many requests of a kind, `read` or `send`, one address may make in a minute. */
	$limit  = (int) apply_filters( 'game_2048_requests_per_minute', REQUESTS_PER_MINUTE[ $kind ], $kind );
	$client = $kind . wp_hash( client_address() );
	$now    = time();
	if ( count_request( $client, $limit, $now ) ) {
		return null;
	}
	$wait = max( 1, ( query( 'SELECT ends FROM {limits} WHERE client = %s', $client )[0]['ends'] ?? $now ) - $now );
	return array( new Refusal( 429, 'too-many-requests', "Your address has made over $limit such requests in a minute. Wait $wait s." ), $wait );
}
