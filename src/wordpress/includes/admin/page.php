<?php
/** The page Tools, 2048 scores, and its list of tables. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const ADMIN_PAGE = 'game-2048-scores';

function add_scores_page(): void {
	$title = __( '2048 scores', 'game-2048-element' );
	add_management_page( $title, $title, CAPABILITY, ADMIN_PAGE, fn() => showing_refusals( __NAMESPACE__ . '\render_scores_page' ) );
}

function admin_address( array $query = array() ): string {
	return add_query_arg( urlencode_deep( array( 'page' => ADMIN_PAGE ) + $query ), admin_url( 'tools.php' ) );
}

function render_scores_page(): void {
	$table = find_table( requested( 'table' ) );
	$table = $table && may_manage( $table ) ? $table : null;
	echo '<div class="wrap"><h1>' . esc_html( $table ? table_title( $table ) : get_admin_page_title() ) . '</h1>';
	render_result( requested( 'done' ) );
	if ( $table ) {
		render_table( $table );
	} else {
		render_tables();
	}
	echo '</div>';
}

/** Tells what the last button did. */
function render_result( string $done ): void {
	$text = array(
		'removed' => __( 'The row is removed. Its player cannot add another score until you let them back.', 'game-2048-element' ),
		'missing' => __( 'That row was already gone, so nobody was removed.', 'game-2048-element' ),
		'allowed' => __( 'The player can add scores again.', 'game-2048-element' ),
		'deleted' => __( 'The table and its rows are deleted.', 'game-2048-element' ),
	)[ $done ] ?? null;
	if ( $text ) {
		printf( '<div class="notice notice-%s" role="status"><p>%s</p></div>', 'missing' === $done ? 'warning' : 'success', esc_html( $text ) );
	}
}

/** `$rows` is a list of rows, each a list of cells. The caller has escaped the cells, which are HTML. */
function render_list( array $headings, array $rows ): void {
	echo '<div style="overflow-x:auto"><table class="widefat striped"><thead><tr>';
	foreach ( $headings as $heading ) {
		echo '<th scope="col">' . esc_html( $heading ) . '</th>';
	}
	echo '</tr></thead><tbody>';
	foreach ( $rows as $cells ) {
		// phpcs:ignore WordPress.Security.EscapeOutput -- The cells are escaped where they are made.
		echo '<tr><td style="vertical-align:middle">' . implode( '</td><td style="vertical-align:middle">', $cells ) . '</td></tr>';
	}
	echo '</tbody></table></div>';
}

function link_html( string $address, string $text, string $classes = '' ): string {
	return sprintf( '<a class="%s" href="%s">%s</a>', esc_attr( $classes ), esc_url( $address ), esc_html( $text ) );
}

/** A button that posts to `$address`. If there is a `$question`, the user must confirm it first. */
function button_html( string $address, string $text, string $question = '' ): string {
	return sprintf(
		'<form method="post" action="%s" style="display:inline" data-question="%s" onsubmit="return !this.dataset.question || confirm(this.dataset.question)"><button class="button">%s</button></form>',
		esc_url( $address ),
		esc_attr( $question ),
		esc_html( $text )
	);
}

function side_by_side( string ...$buttons ): string {
	return '<div style="white-space:nowrap">' . implode( ' ', $buttons ) . '</div>';
}

function export_link_html( string $board ): string {
	return link_html( action_address( 'export', $board ), __( 'Export CSV', 'game-2048-element' ), 'button' );
}

function shown_date( string $date ): string {
	return wp_date( get_option( 'date_format' ), strtotime( "$date UTC" ), new \DateTimeZone( 'UTC' ) );
}

/** Why readers cannot reach a table through its post, or null if they can. */
function post_status_text( array $table ): ?string {
	$post = post_of( $table );
	if ( ! $post ) {
		return $table['post_id'] ? __( 'Hidden: its post was deleted', 'game-2048-element' ) : null;
	}
	if ( 'trash' === $post->post_status ) {
		return __( 'Hidden: its post is in the trash', 'game-2048-element' );
	}
	if ( ! is_post_status_viewable( get_post_status( $post ) ) ) {
		return __( 'Hidden: its post is not public', 'game-2048-element' );
	}
	$in_use = array_filter( array_map( __NAMESPACE__ . '\table_of_game', games_in( $post->post_content, $post->ID ) ) );
	return in_array( $table['id'], array_column( $in_use, 'id' ), true ) ? null : __( "No game in its post's content uses it", 'game-2048-element' );
}

function dates_status_text( array $table ): string {
	$today = today_of( $table );
	if ( $table['opens'] && $today < $table['opens'] ) {
		/* translators: %s: A date. */
		return sprintf( __( 'Opens on %s', 'game-2048-element' ), shown_date( $table['opens'] ) );
	}
	if ( ! $table['closes'] ) {
		return __( 'Open', 'game-2048-element' );
	}
	/* translators: %s: A date. */
	$format = $today > $table['closes'] ? __( 'Ended on %s', 'game-2048-element' ) : __( 'Open until the end of %s', 'game-2048-element' );
	return sprintf( $format, shown_date( $table['closes'] ) );
}

function table_cells( array $table ): array {
	$question = __( 'Delete this table with all its rows? This cannot be undone. If a post still has its game, saving that post starts an empty table.', 'game-2048-element' );
	return array(
		link_html( admin_address( array( 'table' => $table['id'] ) ), table_title( $table ) ),
		esc_html( post_status_text( $table ) ?? dates_status_text( $table ) ),
		esc_html( number_format_i18n( count_rows( $table['id'] ) ) ),
		'<code>[game-2048-scores table="' . esc_html( $table['id'] ) . '"]</code>',
		side_by_side( export_link_html( $table['id'] ), button_html( action_address( 'delete', $table['id'] ), __( 'Delete', 'game-2048-element' ), $question ) ),
	);
}

function render_tables(): void {
	$tables = array_filter( all_tables(), __NAMESPACE__ . '\may_manage' );
	if ( ! $tables ) {
		echo '<p>' . esc_html__( 'There is no score table yet. To start one, select a 2048 block, choose a period under Score table, and save the post.', 'game-2048-element' ) . '</p>';
		return;
	}
	echo '<p>' . esc_html__( 'Open a table to see its rows, watch a game or remove a player.', 'game-2048-element' ) . '</p>';
	$headings = array(
		__( 'Table', 'game-2048-element' ),
		__( 'Status', 'game-2048-element' ),
		__( 'Rows', 'game-2048-element' ),
		__( 'Shortcode to show it elsewhere', 'game-2048-element' ),
		__( 'Actions', 'game-2048-element' ),
	);
	render_list( $headings, array_map( __NAMESPACE__ . '\table_cells', $tables ) );
}
