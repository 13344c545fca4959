<?php
/** What the buttons on the admin page do. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** A name in a table is a visitor's text on the site, as a comment is. */
const CAPABILITY = 'moderate_comments';

function requested( string $name ): string {
	// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- Each action checks its nonce before it changes anything.
	return sanitize_text_field( wp_unslash( $_REQUEST[ $name ] ?? '' ) );
}

function may_manage( array $table ): bool {
	$post = post_of( $table );
	return current_user_can( CAPABILITY ) && ( ! $post || current_user_can( 'read_post', $post->ID ) );
}

/** The URL of an action on a table, with its nonce. */
function action_address( string $action, string $board, array $query = array() ): string {
	$query += array(
		'action'   => "game_2048_$action",
		'table'    => $board,
		'_wpnonce' => wp_create_nonce( "game_2048_$action" ),
	);
	return add_query_arg( urlencode_deep( $query ), admin_url( 'admin-post.php' ) );
}

/** Runs `$work`, and shows the message of a refusal on WordPress's error page. */
function showing_refusals( callable $work ): void {
	try {
		refuse_outdated();
		$work();
	} catch ( Refusal $refusal ) {
		wp_die( esc_html( $refusal->getMessage() ), (int) $refusal->getCode() );
	}
}

/**
 * Checks the request, and runs `$action` on the table that it names. The action returns the query
 * of the admin page to go to, or null if it has sent an answer itself.
 */
function run_table_action( string $name, callable $action ): void {
	check_admin_referer( "game_2048_$name" );
	$table = find_table( requested( 'table' ) );
	if ( ! $table || ! may_manage( $table ) ) {
		wp_die( esc_html__( 'There is no such table, or you may not manage it.', 'game-2048-element' ), 403 );
	}
	$query = $action( $table['id'] );
	if ( $query ) {
		wp_safe_redirect( admin_address( $query ) );
	}
}

function register_admin_actions(): void {
	$actions = array(
		'export' => __NAMESPACE__ . '\send_csv',
		'remove' => fn( string $board ): array => row_filters() + array(
			'table' => $board,
			'done'  => remove_player( $board, (int) requested( 'row' ) ) ? 'removed' : 'missing',
		),
		'allow'  => function ( string $board ): array {
			allow_player( $board, requested( 'player' ) );
			return array(
				'table' => $board,
				'done'  => 'allowed',
			);
		},
		'delete' => function ( string $board ): array {
			delete_table( $board );
			return array( 'done' => 'deleted' );
		},
	);
	foreach ( $actions as $name => $action ) {
		add_action( "admin_post_game_2048_$name", fn() => showing_refusals( fn() => run_table_action( $name, $action ) ) );
	}
	add_action( 'admin_post_game_2048_save', fn() => showing_refusals( __NAMESPACE__ . '\save_requested_table' ) );
}

function may_save_table( array $game ): bool {
	return $game['post_id'] ? current_user_can( 'edit_post', $game['post_id'] ) : current_user_can( 'edit_theme_options' );
}

/** The URL that saves the table of a game from `read_game`. Its nonce covers the game, so nobody can alter that. */
function saving_address( array $game ): string {
	$data  = bin2hex( wp_json_encode( $game ) );
	$query = array(
		'action'   => 'game_2048_save',
		'game'     => $data,
		'_wpnonce' => wp_create_nonce( "game_2048_save_$data" ),
	);
	return add_query_arg( $query, admin_url( 'admin-post.php' ) );
}

function save_requested_table(): void {
	check_admin_referer( 'game_2048_save_' . requested( 'game' ) );
	$game = json_decode( hex2bin( requested( 'game' ) ), true );
	if ( ! may_save_table( $game ) ) {
		wp_die( esc_html__( 'There is no such table, or you may not manage it.', 'game-2048-element' ), 403 );
	}
	save_table( $game, table_of_game( $game ) );
	wp_safe_redirect( wp_get_referer() ? wp_get_referer() : home_url() );
}
