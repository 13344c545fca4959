<?php
/** The page under Tools on which an editor sees the tables, removes a row, and exports one. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const ADMIN_PAGE    = 'game-2048-scores';
/** A name in a table is a visitor's text on the site, as a comment is. */
const CAPABILITY    = 'moderate_comments';
const ROWS_PER_PAGE = 100;

function add_scores_page(): void {
	$title = __( '2048 scores', 'game-2048-element' );
	add_management_page( $title, $title, CAPABILITY, ADMIN_PAGE, __NAMESPACE__ . '\render_scores_page' );
}

function admin_address( array $query = array() ): string {
	return add_query_arg( array( 'page' => ADMIN_PAGE ) + $query, admin_url( 'tools.php' ) );
}

function requested( string $name ): string {
	// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- Whoever changes something checks it.
	return sanitize_text_field( wp_unslash( $_REQUEST[ $name ] ?? '' ) );
}

/** The latest period first, and in it the best. */
function rows_of( string $board, int $offset, int $count, string $search = '' ): array {
	global $wpdb;
	$sql = 'SELECT * FROM {scores} WHERE board = %s AND name LIKE %s ORDER BY day DESC, negated, id LIMIT %d, %d';
	return query( $sql, $board, '%' . $wpdb->esc_like( $search ) . '%', $offset, $count );
}

function render_scores_page(): void {
	$table = find_table( requested( 'table' ) );
	echo '<div class="wrap"><h1>' . esc_html( $table ? table_title( $table ) : get_admin_page_title() ) . '</h1>';
	if ( $table ) {
		render_rows( $table['id'], max( 0, (int) requested( 'from' ) ), requested( 's' ) );
	} else {
		render_tables();
	}
	echo '</div>';
}

function open_list( string ...$headings ): void {
	echo '<table class="widefat striped"><thead><tr>';
	foreach ( $headings as $heading ) {
		echo '<th scope="col">' . esc_html( $heading ) . '</th>';
	}
	echo '</tr></thead><tbody>';
}

function render_export_link( string $id ): void {
	$address = wp_nonce_url( admin_url( "admin-post.php?action=game_2048_export&table=$id" ), 'game_2048_export' );
	printf( '<a class="button" href="%s">%s</a>', esc_url( $address ), esc_html__( 'Export CSV', 'game-2048-element' ) );
}

function render_tables(): void {
	$tables = listed_tables();
	if ( ! $tables ) {
		echo '<p>' . esc_html__( 'There is no table yet. Turn one on in the settings of a 2048 block.', 'game-2048-element' ) . '</p>';
		return;
	}
	$counts = array_column( query( 'SELECT board, SUM(players) AS total FROM {tallies} WHERE shift = %d GROUP BY board', WIDEST ), 'total', 'board' );
	open_list( __( 'Table', 'game-2048-element' ), __( 'Rows', 'game-2048-element' ), __( 'Shortcode', 'game-2048-element' ), __( 'Export', 'game-2048-element' ) );
	foreach ( $tables as $table ) {
		printf(
			'<tr><td><a href="%s">%s</a></td><td>%d</td><td><code>[game-2048-scores table="%s"]</code></td><td>',
			esc_url( admin_address( array( 'table' => $table['id'] ) ) ),
			esc_html( table_title( $table ) ),
			(int) ( $counts[ $table['id'] ] ?? 0 ),
			esc_html( $table['id'] )
		);
		render_export_link( $table['id'] );
		echo '</td></tr>';
	}
	echo '</tbody></table>';
}

function render_row( array $row ): void {
	$user = get_userdata( (int) $row['user_id'] );
	printf(
		'<tr><td>%s</td><td>%d</td><td><bdi>%s</bdi></td><td>%s</td><td>%d</td><td>%d</td><td><form method="post" action="%s" onsubmit="return confirm(this.dataset.question)" data-question="%s">',
		esc_html( $row['day'] ),
		(int) rank_of( $row['board'], $row['day'], (int) $row['score'] ),
		// esc_html() alone would show a name that is written as an entity as its character.
		esc_html( htmlspecialchars( $row['name'], ENT_QUOTES, 'UTF-8' ) ),
		esc_html( $user ? $user->user_login : '' ),
		(int) $row['score'],
		(int) $row['moves'],
		esc_url( admin_url( "admin-post.php?action=game_2048_remove&table={$row['board']}&row={$row['id']}" ) ),
		esc_attr__( 'Remove this row for good? Its player cannot add another in this period.', 'game-2048-element' )
	);
	printf(
		'<button class="button" name="_wpnonce" value="%s">%s</button></form></td></tr>',
		esc_attr( wp_create_nonce( 'game_2048_remove' ) ),
		esc_html__( 'Remove', 'game-2048-element' )
	);
}

function render_rows( string $id, int $from, string $search ): void {
	printf(
		'<form><p><input type="hidden" name="page" value="%s"><input type="hidden" name="table" value="%s"><input type="search" name="s" value="%s" aria-label="%4$s"> <button class="button">%4$s</button> ',
		esc_attr( ADMIN_PAGE ),
		esc_attr( $id ),
		esc_attr( $search ),
		esc_attr__( 'Search names', 'game-2048-element' )
	);
	render_export_link( $id );
	echo '</p></form>';
	open_list(
		__( 'Period', 'game-2048-element' ),
		__( 'Rank', 'game-2048-element' ),
		__( 'Name', 'game-2048-element' ),
		__( 'User', 'game-2048-element' ),
		__( 'Score', 'game-2048-element' ),
		__( 'Moves', 'game-2048-element' ),
		__( 'Action', 'game-2048-element' )
	);
	$rows = rows_of( $id, $from, ROWS_PER_PAGE + 1, $search );
	array_map( __NAMESPACE__ . '\render_row', array_slice( $rows, 0, ROWS_PER_PAGE ) );
	echo '</tbody></table>';
	if ( count( $rows ) > ROWS_PER_PAGE ) {
		$next = add_query_arg( 'from', $from + ROWS_PER_PAGE );
		printf( '<p><a class="button" href="%s">%s</a></p>', esc_url( $next ), esc_html__( 'Next page', 'game-2048-element' ) );
	}
}

/** Ends the request unless it is an editor's own, and names a table. Gives that table's id. */
function authorised_table( string $action ): string {
	check_admin_referer( $action );
	$table = current_user_can( CAPABILITY ) ? find_table( requested( 'table' ) ) : null;
	if ( ! $table ) {
		wp_die( esc_html__( 'There is no such table, or you may not manage it.', 'game-2048-element' ), 403 );
	}
	return $table['id'];
}

function handle_removal(): void {
	$id = authorised_table( 'game_2048_remove' );
	remove_row( (int) requested( 'row' ) );
	wp_safe_redirect( admin_address( array( 'table' => $id ) ) );
	exit;
}

/** Text is always in quotes, since Excel parts cells at a semicolon in much of Europe. */
function csv_line( array $cells ): string {
	$text = fn( string $cell ): string => '"' . str_replace( '"', '""', preg_replace( '/^[=+\-@\t\r\x{ff0b}\x{ff0d}\x{ff1d}\x{ff20}]/u', "'$0", $cell ) ) . '"';
	return implode( ',', array_map( fn( $cell ) => is_int( $cell ) ? $cell : $text( $cell ), $cells ) ) . "\r\n";
}

function handle_export(): void {
	$id = authorised_table( 'game_2048_export' );
	header( 'Content-Type: text/csv; charset=utf-8' );
	header( "Content-Disposition: attachment; filename=\"2048-scores-$id.csv\"" );
	// phpcs:disable WordPress.Security.EscapeOutput -- This is CSV, which csv_line() escapes.
	// Excel needs the mark to read UTF-8.
	echo "\u{feff}" . csv_line( array( 'id', 'period', 'rank', 'name', 'score', 'moves', 'replay', 'user' ) );
	$above = array( 'day' => '' );
	$batch = 5000;
	// One view of the rows for all batches, while players go on sending.
	query( 'START TRANSACTION WITH CONSISTENT SNAPSHOT' );
	for ( $from = 0, $rows = true; $rows; $from += $batch ) {
		$rows = rows_of( $id, $from, $batch );
		foreach ( $rows as $row ) {
			$place = $row['day'] === $above['day'] ? $place + 1 : 1;
			$rank  = $place > 1 && $row['score'] === $above['score'] ? $rank : $place;
			$above = $row;
			$user  = get_userdata( (int) $row['user_id'] );
			echo csv_line( array( (int) $row['id'], $row['day'], $rank, $row['name'], (int) $row['score'], (int) $row['moves'], $row['replay'], $user ? $user->user_login : '' ) );
		}
	}
	// phpcs:enable
	query( 'COMMIT' );
	exit;
}
