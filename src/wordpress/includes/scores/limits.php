<?php
/** The rate limit. It is in the database, because a transient cannot count two requests at once. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const REQUESTS_PER_MINUTE = array(
	'read' => 300,
	'send' => 30,
);

/** The visitor's address with no port, and of IPv6 the part that one household shares. */
function client_address(): string {
	/** Filters the address that the rate limit goes by, for a site behind a proxy. */
	$address = (string) apply_filters( 'game_2048_client_address', sanitize_text_field( wp_unslash( $_SERVER['REMOTE_ADDR'] ?? '' ) ) );
	$address = preg_replace( '/^(?|\[(.+)\](?::\d+)?|(?:::ffff:)?([\d.]+)(?::\d+)?)$/', '$1', trim( $address ) );
	return filter_var( $address, FILTER_VALIDATE_IP, FILTER_FLAG_IPV6 ) ? bin2hex( substr( inet_pton( $address ), 0, 7 ) ) : $address;
}

/** Counts a `read` or a `send`. Gives its refusal and the seconds to wait, or null if it may pass. */
function check_rate( string $kind ): ?array {
	/** Filters how many requests of a kind, `read` or `send`, one address may make in a minute. */
	$limit  = (int) apply_filters( 'game_2048_requests_per_minute', REQUESTS_PER_MINUTE[ $kind ], $kind );
	$client = $kind . wp_hash( client_address() );
	$now    = time();
	// LAST_INSERT_ID() keeps this request's own number, which the row loses to the next request.
	query(
		'INSERT INTO {limits} (client, ends, requests) VALUES (%s, %d, LAST_INSERT_ID(1))
		ON DUPLICATE KEY UPDATE requests = LAST_INSERT_ID(IF(ends > %d, requests + 1, 1)), ends = IF(ends > %d, ends, VALUES(ends))',
		$client,
		$now + MINUTE_IN_SECONDS,
		$now,
		$now
	);
	$count = query( 'SELECT ends, LAST_INSERT_ID() AS requests FROM {limits} WHERE client = %s', $client )[0];
	if ( 1 === (int) $count['requests'] ) {
		// One by one: a search that deletes would lock what other requests are counting in.
		foreach ( query( 'SELECT client FROM {limits} WHERE ends < %d LIMIT 5', $now - MINUTE_IN_SECONDS ) as $old ) {
			query( 'DELETE FROM {limits} WHERE client = %s', $old['client'] );
		}
	}
	if ( $count['requests'] <= $limit ) {
		return null;
	}
	$wait = max( 1, $count['ends'] - $now );
	return array( new Refusal( 429, 'too-many-requests', "Your address has made over $limit such requests in a minute. Wait $wait s." ), $wait );
}
