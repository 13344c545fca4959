<?php
/** The score tables that posts have turned on. Only rendering what an author wrote makes or changes one. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

function table_address( string $id ): string {
	return rest_url( REST_NAMESPACE . "/tables/$id" );
}

function to_table( array $row ): array {
	$table              = json_decode( $row['settings'], true ) + $row;
	$table['timezone'] ??= site_timezone();
	return $table;
}

function find_table( string $id ): ?array {
	$is_id = has_database() && preg_match( '/^[\da-f]{12}$/iD', $id );
	$rows  = $is_id ? query( 'SELECT * FROM {boards} WHERE id = %s', $id ) : array();
	return $rows ? to_table( $rows[0] ) : null;
}

/** Those of the posts that the user may read, the newest first. A database fault must not end the editor. */
function listed_tables(): array {
	try {
		$rows = has_database() ? query( 'SELECT * FROM {boards} ORDER BY post_id DESC, id' ) : array();
	} catch ( Refusal $refusal ) {
		return array();
	}
	$is_visible = fn( array $row ): bool => ! get_post( (int) $row['post_id'] ) || current_user_can( 'read_post', $row['post_id'] );
	return array_map( __NAMESPACE__ . '\to_table', array_values( array_filter( $rows, $is_visible ) ) );
}

function table_title( array $table ): string {
	$periods = array(
		'day'   => __( 'daily table', 'game-2048-element' ),
		'week'  => __( 'weekly table', 'game-2048-element' ),
		'month' => __( 'monthly table', 'game-2048-element' ),
		'all'   => __( 'all-time table', 'game-2048-element' ),
	);
	$post    = $table['post_id'] ? get_post( (int) $table['post_id'] ) : null;
	$rules   = $table['rules'];
	$title   = $post && $post->post_title ? wp_specialchars_decode( $post->post_title, ENT_QUOTES ) : '2048';
	return "$title: {$periods[ $table['period'] ]}, {$rules['rows']} × {$rules['columns']}, {$rules['goal']}";
}

/** 0 for a game in a widget or a template. */
function rendered_post_id(): int {
	$id = doing_filter( 'the_content' ) ? (int) get_the_ID() : 0;
	return $id && wp_is_post_revision( $id ) ? wp_get_post_parent_id( $id ) : $id;
}

/** Changes that are only being tried must not open or close a contest that runs. */
function is_being_tried(): bool {
	$is_editors_request = defined( 'REST_REQUEST' ) && ! doing_filter( 'the_content' );
	return is_preview() || is_customize_preview() || $is_editors_request || ( get_post() && 'revision' === get_post_type() );
}

/**
 * Gives its id. Other rules or players, another seed, period or save name make another table; its dates can change.
 *
 * @throws Refusal For a second game on the page that would give the same table other dates.
 */
function register_table( array $settings, array $options ): string {
	static $seen = array();
	$post_id     = rendered_post_id();
	$identity    = array( $post_id, implode( ',', $settings['rules'] ), $settings['seed'], $settings['period'], $settings['is_users_only'], option_text( $options, 'storage' ) );
	$id          = substr( hash( 'sha256', wp_json_encode( $identity ) ), 0, 12 );
	$json        = wp_json_encode( $settings );
	if ( ( $seen[ $id ] ?? $json ) !== $json ) {
		throw new Refusal( 422, 'bad-option', __( 'The score table is left out: an earlier game has this table with other dates. Give this game a save name of its own.', 'game-2048-element' ) );
	}
	install_database();
	$stored = find_table( $id );
	if ( ! $stored ) {
		query( 'INSERT IGNORE INTO {boards} (id, post_id, settings) VALUES (%s, %d, %s)', $id, $post_id, $json );
	} elseif ( $stored['settings'] !== $json && ! is_being_tried() ) {
		query( 'UPDATE {boards} SET settings = %s WHERE id = %s', $json, $id );
	}
	$seen[ $id ] = $json;
	return $id;
}
