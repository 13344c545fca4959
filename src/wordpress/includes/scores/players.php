<?php
/** Finds out which player a request comes from. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const TOKEN_HEADER = 'player-token';
const USER_PREFIX  = 'user-';

function origin_of( string $address ): string {
	return strtolower( preg_replace( '#^(\w+://[^/?]+).*#s', '$1', $address ) );
}

/**
 * The signed-in user, or 0. A cached page can hold no nonce, so the cookie alone has to count. It
 * counts only on the site's own pages, so that no other site can read the answer or send a score.
 */
function user_of( \WP_REST_Request $request ): int {
	$origin = $request->get_header( 'origin' );
	// A browser names another site in the Origin header, except when that site loads the answer as a script.
	$is_from_elsewhere = isset( $request->get_query_params()['_jsonp'] )
		|| ( $origin && ! in_array( strtolower( $origin ), array( origin_of( home_url() ), origin_of( site_url() ) ), true ) );
	return get_current_user_id() || $is_from_elsewhere ? get_current_user_id() : (int) wp_validate_auth_cookie( '', 'logged_in' );
}

function player_of_user( int $user_id ): string {
	return USER_PREFIX . $user_id;
}

/**
 * Whom a row belongs to: a signed-in user's account, or else the hash of the browser's token.
 * It is empty for a reader who has neither.
 *
 * @throws Refusal If the request writes and has no player. An account needs the token's header too, because no form on another site can send that.
 */
function player_of( \WP_REST_Request $request, array $table, int $user_id, bool $is_writing ): string {
	$token = $request->get_header( TOKEN_HEADER );
	if ( ( $is_writing || null !== $token ) && ! preg_match( '/^[A-Za-z\d_-]{32,128}$/D', (string) $token ) ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 400, 'bad-token', 'The header ' . TOKEN_HEADER . ' must hold 32 to 128 letters, digits, - or _.' );
	}
	if ( $user_id ) {
		return player_of_user( $user_id );
	}
	if ( $table['is_users_only'] && $is_writing ) {
		throw new Refusal( 401, 'sign-in', 'This table is for signed-in users only.' );
	}
	return $token && ! $table['is_users_only'] ? hash( 'sha256', $token ) : '';
}

/** The answer's fields about a signed-in asker, or the URL at which a guest must sign in first. */
function account_fields( \WP_REST_Request $request, array $table, int $user_id ): array {
	$user = get_userdata( $user_id );
	if ( $user ) {
		return array(
			'account'   => wp_specialchars_decode( $user->display_name, ENT_QUOTES ),
			// The site's salts are left out, because security plugins change them.
			'accountId' => substr( hash( 'sha256', "$user->ID $user->user_registered" ), 0, 16 ),
		);
	}
	return $table['is_users_only'] ? array( 'signIn' => wp_login_url( wp_validate_redirect( (string) $request->get_header( 'referer' ) ) ) ) : array();
}
