<?php
/** The REST route at which each score table answers. docs/protocol.md describes it. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const REST_NAMESPACE = 'game-2048/v1';
const METHODS        = 'GET, HEAD, POST, DELETE';
const HANDLER        = __NAMESPACE__ . '\handle_request';

function register_table_route(): void {
	register_rest_route(
		REST_NAMESPACE,
		'/tables/(?P<id>[^/]+)',
		array(
			// The route takes every method, so that a wrong one gets the protocol's refusal and not WordPress's.
			'methods'             => \WP_REST_Server::ALLMETHODS,
			'callback'            => HANDLER,
			'permission_callback' => '__return_true',
		)
	);
	// A body that is not JSON gets the protocol's refusal too.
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
	forbid_caching();
	$headers = array(
		'Cache-Control'             => 'no-store',
		'X-LiteSpeed-Cache-Control' => 'no-cache',
	);
	try {
		refuse_outdated();
		$user_id = user_of( $request );
		$table   = find_table( $request->get_url_params()['id'] );
		if ( ! $table || ! is_open_to( $table, $user_id ) ) {
			throw new Refusal( 404, 'not-found', 'There is no such table.' );
		}
		$is_read = is_read( $request );
		$excess  = check_rate( $is_read ? 'read' : 'send' );
		if ( $excess ) {
			list( $refusal, $headers['Retry-After'] ) = $excess;
			throw $refusal;
		}
		$answer = $is_read ? read_table( $request, $table, $user_id ) : write_table( $request, $table, $user_id );
		return new \WP_REST_Response( $answer, 200, $headers );
	} catch ( Refusal $refusal ) {
		$body = array(
			'ok'      => false,
			'reason'  => $refusal->reason,
			'message' => $refusal->getMessage(),
		);
		return new \WP_REST_Response( $body, $refusal->getCode(), $headers );
	}
}

/** Page caches that ignore Cache-Control, such as LiteSpeed Cache, go by these two signs. */
function forbid_caching(): void {
	// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals -- The cache plugins chose these names.
	if ( ! defined( 'DONOTCACHEPAGE' ) ) {
		define( 'DONOTCACHEPAGE', true );
	}
	do_action( 'litespeed_control_set_nocache', '2048 score table' );
	// phpcs:enable
}

/** WordPress lets `_method` turn any request into a DELETE, but a GET must never change anything. */
function is_read( \WP_REST_Request $request ): bool {
	$method = isset( $request->get_query_params()['_method'] ) ? sanitize_key( $_SERVER['REQUEST_METHOD'] ?? '' ) : $request->get_method();
	return in_array( strtoupper( $method ), array( 'GET', 'HEAD' ), true );
}

function read_table( \WP_REST_Request $request, array $table, int $user_id ): array {
	$query  = $request->get_query_params();
	$player = player_of( $request, $table, $user_id, false );
	if ( isset( $query['row'] ) ) {
		return row_answer( $table, $query['row'], $player );
	}
	$day = day_in( $query, $table ) ?? shown_day_of( $table );
	return table_answer( $table, $day, $player, read_cursor( $query['after'] ?? null ), account_fields( $request, $table, $user_id ) );
}

/** @throws Refusal With the cause. */
function write_table( \WP_REST_Request $request, array $table, int $user_id ): array {
	$method = $request->get_method();
	if ( 'POST' !== $method && 'DELETE' !== $method ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 405, 'bad-method', "$method is not allowed here. Use " . METHODS . '.' );
	}
	$body   = 'POST' === $method ? body_of( $request ) : null;
	$player = player_of( $request, $table, $user_id, true );
	$more   = account_fields( $request, $table, $user_id );

	if ( null === $body ) {
		$day = day_in( $request->get_query_params(), $table ) ?? shown_day_of( $table );
		write_to_table( $table['id'], fn() => delete_row( find_row( key_of( $table, $day, $player ) ) ) );
	} elseif ( ! isset( $body['replay'] ) ) {
		$details = read_details( $table, $body );
		$day     = day_in( $body, $table ) ?? shown_day_of( $table );
		write_to_table( $table['id'], fn() => change_details( key_of( $table, $day, $player ), $details ) );
	} else {
		$entry         = read_entry( $table, $body ) + array( 'user_id' => $user_id );
		$day           = write_to_table( $table['id'], fn(): string => record( $table, $player, $entry ) );
		$more['score'] = $entry['score'];
	}
	return table_answer( $table, $day, $player, ABOVE_ALL, $more );
}
