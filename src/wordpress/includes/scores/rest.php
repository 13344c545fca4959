<?php
/** The tables' addresses: see docs/protocol.md. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const REST_NAMESPACE = 'game-2048/v1';
const MAX_BODY_BYTES = 65536;
const METHODS        = 'GET, HEAD, POST, DELETE';
const HANDLER        = __NAMESPACE__ . '\handle_request';

function register_table_route(): void {
	register_rest_route(
		REST_NAMESPACE,
		'/tables/(?P<id>[^/]+)',
		array(
			// All of them, so that a wrong one gets the protocol's refusal and not WordPress's.
			'methods'             => \WP_REST_Server::ALLMETHODS,
			'callback'            => HANDLER,
			'permission_callback' => '__return_true',
		)
	);
	// Likewise for a body that is not JSON.
	$is_own_to_refuse = fn( $error, array $handler ): bool => HANDLER === $handler['callback'] && is_wp_error( $error ) && 'rest_invalid_json' === $error->get_error_code();
	add_filter( 'rest_request_before_callbacks', fn( $error, array $handler ) => $is_own_to_refuse( $error, $handler ) ? null : $error, 1, 2 );
	add_filter( 'rest_allowed_cors_headers', fn( array $headers ): array => array( ...$headers, TOKEN_HEADER ) );
	add_filter( 'rest_post_dispatch', __NAMESPACE__ . '\name_methods', 11 );
}

function name_methods( \WP_HTTP_Response $response ): \WP_HTTP_Response {
	if ( $response instanceof \WP_REST_Response && HANDLER === ( $response->get_matched_handler()['callback'] ?? null ) ) {
		$response->header( 'Allow', METHODS );
	}
	return $response;
}

function handle_request( \WP_REST_Request $request ): \WP_REST_Response {
	// An answer depends on who asks, so no cache may hand it to someone else.
	$headers = array(
		'Cache-Control'             => 'no-store',
		'X-LiteSpeed-Cache-Control' => 'no-cache',
	);
	try {
		$table = find_table( $request->get_url_params()['id'] );
		if ( ! $table ) {
			throw new Refusal( 404, 'not-found', 'There is no such table.' );
		}
		$is_read = in_array( $request->get_method(), array( 'GET', 'HEAD' ), true );
		$excess  = check_rate( $is_read ? 'read' : 'send' );
		if ( $excess ) {
			list( $refusal, $headers['Retry-After'] ) = $excess;
			throw $refusal;
		}
		return new \WP_REST_Response( $is_read ? read_table( $request, $table ) : write_table( $request, $table ), 200, $headers );
	} catch ( Refusal $refusal ) {
		$body = array(
			'ok'      => false,
			'reason'  => $refusal->reason,
			'message' => $refusal->getMessage(),
		);
		return new \WP_REST_Response( $body, $refusal->getCode(), $headers );
	}
}

/** @throws Refusal If the field is there and is no date. */
function day_in( array $fields, array $table ): ?string {
	$day = $fields['day'] ?? null;
	if ( null !== $day && ! ( is_string( $day ) && is_date( $day ) ) ) {
		throw new Refusal( 422, 'bad-day', 'The day must be a date, such as ' . today_of( $table ) . '.' );
	}
	return $day;
}

function answer( \WP_REST_Request $request, array $table, string $day, string $player ): array {
	$state = array(
		'ok'     => true,
		'day'    => $day,
		'isOpen' => ! why_closed( $table, 'daily' === $table['seed'] ? $day : today_of( $table ) ),
	);
	$about = array_intersect_key( $table, array_flip( array( 'rules', 'seed', 'period', 'opens', 'closes', 'timezone' ) ) );
	return $state + standings( key_of( $table, $day, $player ) ) + $about + period_of( $table, $day ) + account_fields( $request, $table );
}

function asked_day( \WP_REST_Request $request, array $table ): string {
	return day_in( $request->get_query_params(), $table ) ?? shown_day_of( $table );
}

function read_table( \WP_REST_Request $request, array $table ): array {
	return answer( $request, $table, asked_day( $request, $table ), player_of( $request, $table, false ) );
}

/** @throws Refusal With the cause. */
function write_table( \WP_REST_Request $request, array $table ): array {
	$method = $request->get_method();
	if ( 'DELETE' === $method ) {
		$player = player_of( $request, $table, true );
		$day    = asked_day( $request, $table );
		in_transaction( $table['id'], fn() => delete_row( find_row( key_of( $table, $day, $player ) ) ) );
		return answer( $request, $table, $day, $player );
	}
	if ( 'POST' !== $method ) {
		throw new Refusal( 405, 'bad-method', "$method is not allowed here. Use " . METHODS . '.' );
	}
	$body   = body_of( $request );
	$player = player_of( $request, $table, true );
	$entry  = read_entry( $table, $body ) + array( 'user_id' => user_of( $request ) );
	$day    = in_transaction( $table['id'], fn(): string => record( $table, $player, $entry ) );
	return answer( $request, $table, $day, $player ) + array( 'score' => $entry['score'] );
}

/** @throws Refusal With the cause. */
function body_of( \WP_REST_Request $request ): array {
	if ( ! $request->is_json_content_type() ) {
		throw new Refusal( 415, 'bad-body', 'Send a body of application/json.' );
	}
	if ( ! in_array( $request->get_header( 'content-encoding' ), array( null, 'identity' ), true ) ) {
		throw new Refusal( 415, 'bad-request', 'The request is not valid: content encoding unsupported.' );
	}
	if ( strlen( $request->get_body() ) > MAX_BODY_BYTES ) {
		throw new Refusal( 413, 'too-large', sprintf( 'The body is over %d bytes.', MAX_BODY_BYTES ) );
	}
	$body = json_decode( $request->get_body() );
	if ( ! is_object( $body ) ) {
		throw new Refusal( 400, 'bad-body', 'The body is not a JSON object.' );
	}
	return (array) $body;
}

/**
 * Turns what a player sent into a row. The score comes from playing the replay.
 *
 * @throws Refusal With the cause.
 */
function read_entry( array $table, array $body ): array {
	if ( ! is_string( $body['name'] ?? '' ) ) {
		throw new Refusal( 422, 'bad-name', 'The name must be text.' );
	}
	$name     = read_name( $body['name'] ?? '' );
	$sent_day = day_in( $body, $table );
	if ( ! is_string( $body['replay'] ?? null ) ) {
		throw malformed( 'A replay must be a string.' );
	}
	$is_daily = 'daily' === $table['seed'];
	$game     = verify( $body['replay'], $table['rules'], $is_daily ? $sent_day : $table['seed'] );
	if ( $is_daily && ! is_date( $game['seed'] ) ) {
		throw new Refusal( 422, 'wrong-seed', "The replay has seed \"{$game['seed']}\", but a date was expected." );
	}
	return $game + array(
		'day'    => $is_daily ? $game['seed'] : today_of( $table ),
		'name'   => $name,
		'replay' => trim_spaces( $body['replay'] ),
	);
}
