<?php
/** Makes sure that the link which a game shares leads back to that game. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** Whether the post is being rendered in a list of posts, and not on its own page. */
function is_in_list(): bool {
	return doing_filter( 'the_content' ) && ( ! is_singular() || get_the_ID() !== get_queried_object_id() );
}

/** In a list, a game shares the URL of its own post, because newer posts will push it off the list's page. */
function share_own_post( array $options ): array {
	if ( is_on( $options, 'share' ) && is_in_list() && is_post_publicly_viewable() ) {
		$options['share'] = esc_html( get_permalink() );
	}
	return $options;
}

/** WordPress drops the query when it redirects from a post's earlier slug. */
function keep_challenge( ?string $address ): ?string {
	// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- It is only passed on.
	$challenge = sanitize_text_field( wp_unslash( $_GET['game-2048'] ?? '' ) );
	return $address && $challenge ? add_query_arg( 'game-2048', rawurlencode( $challenge ), $address ) : $address;
}
