<?php
/** Who is asking. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const TOKEN_HEADER = 'player-token';

function origin_of( string $address ): string {
	return strtolower( preg_replace( '#^(\w+://[^/?]+).*#s', '$1', $address ) );
}

/**
 * The signed-in user, or 0. A cached page can hold no nonce, so the cookie alone counts, and only
 * from the site's own pages: a browser names any other origin in the request.
 */
function user_of( \WP_REST_Request $request ): int {
	$origin = $request->get_header( 'origin' );
	if ( $origin && ! in_array( strtolower( $origin ), array( origin_of( home_url() ), origin_of( site_url() ) ), true ) ) {
		return get_current_user_id();
	}
	return get_current_user_id() ? get_current_user_id() : (int) wp_validate_auth_cookie( '', 'logged_in' );
}

function player_of_user( int $user_id ): string {
	return "user-$user_id";
}

/**
 * What a row belongs to: an account, or the hash of a token. Empty for a reader who has neither.
 *
 * @throws Refusal If one is needed to write. Also an account needs the header, which no form can send.
 */
function player_of( \WP_REST_Request $request, array $table, bool $is_needed ): string {
	$token = $request->get_header( TOKEN_HEADER );
	if ( ( $is_needed || null !== $token ) && ! preg_match( '/^[A-Za-z\d_-]{32,128}$/D', (string) $token ) ) {
		throw new Refusal( 400, 'bad-token', 'The header ' . TOKEN_HEADER . ' must hold 32 to 128 letters, digits, - or _.' );
	}
	if ( ! $table['is_users_only'] ) {
		return $token ? hash( 'sha256', $token ) : '';
	}
	$user_id = user_of( $request );
	if ( $is_needed && ! $user_id ) {
		throw new Refusal( 401, 'sign-in', 'This table is for signed-in users only.' );
	}
	return $user_id ? player_of_user( $user_id ) : '';
}

/** For a table of signed-in users: the asker's name, or else where to sign in. */
function account_fields( \WP_REST_Request $request, array $table ): array {
	if ( ! $table['is_users_only'] ) {
		return array();
	}
	$user = get_userdata( user_of( $request ) );
	return $user
		? array( 'account' => wp_specialchars_decode( $user->display_name, ENT_QUOTES ) )
		: array( 'signIn' => wp_login_url( wp_validate_redirect( (string) $request->get_header( 'referer' ) ) ) );
}
