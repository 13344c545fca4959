<?php
/** One table on the admin page: its rows, a game to watch, and its removed players. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const ROWS_PER_PAGE = 100;

/** What the owner has searched for, and how many rows they have paged past. Empty ones are left out. */
function row_filters(): array {
	$filters = array(
		's'    => requested( 's' ),
		'day'  => is_date( requested( 'day' ) ) ? requested( 'day' ) : '',
		'from' => requested( 'from' ) ? (string) absint( requested( 'from' ) ) : '',
	);
	return array_filter( $filters, 'strlen' );
}

/** One more than a page of rows: the latest period first, and in it the best row first. */
function filtered_rows( array $table, array $filters ): array {
	global $wpdb;
	return query(
		'SELECT id, board, day, user_id, name, email, score, moves, sent FROM {scores}
		WHERE board = %s AND day LIKE %s AND name LIKE %s ORDER BY day DESC, negated, arrival LIMIT %d OFFSET %d',
		$table['id'],
		isset( $filters['day'] ) ? period_name( $table, $filters['day'] ) : '%',
		'%' . $wpdb->esc_like( $filters['s'] ?? '' ) . '%',
		ROWS_PER_PAGE + 1,
		$filters['from'] ?? 0
	);
}

/** A visitor's text. esc_html() alone would show "&lt;" in it as "<". */
function visitors_html( string $text ): string {
	return esc_html( htmlspecialchars( $text, ENT_QUOTES, 'UTF-8' ) );
}

function name_html( string $name ): string {
	return '' === $name ? '<em>' . esc_html__( 'No name', 'game-2048-element' ) . '</em>' : '<bdi>' . visitors_html( $name ) . '</bdi>';
}

function period_text( array $table, string $day ): string {
	if ( 'all' === $day ) {
		return __( 'All time', 'game-2048-element' );
	}
	return implode( ' – ', array_map( __NAMESPACE__ . '\shown_date', array_unique( period_of( $table, $day ) ) ) );
}

function render_filters( array $table, array $filters ): void {
	printf(
		'<form><p><input type="hidden" name="page" value="%s"><input type="hidden" name="table" value="%s"><label>%s <input type="search" name="s" value="%s"></label> ',
		esc_attr( ADMIN_PAGE ),
		esc_attr( $table['id'] ),
		esc_html__( 'Name', 'game-2048-element' ),
		esc_attr( $filters['s'] ?? '' )
	);
	if ( 'all' !== $table['period'] ) {
		printf( '<label>%s <input type="date" name="day" value="%s"></label> ', esc_html__( 'Date', 'game-2048-element' ), esc_attr( $filters['day'] ?? '' ) );
	}
	printf( '<button class="button">%s</button> %s</p></form>', esc_html__( 'Search', 'game-2048-element' ), wp_kses_post( export_link_html( $table['id'] ) ) );
}

/** Each column's heading, and the function that gives its cell for a row. */
function row_columns( array $table, array $rows, array $filters ): array {
	$logins   = logins_of( $rows );
	$question = __( "Remove this row, and this player's rows in later periods? The player cannot add another score until you let them back.", 'game-2048-element' );
	$sent     = fn( array $row ): string => wp_date( get_option( 'date_format' ) . ' ' . get_option( 'time_format' ), (int) $row['sent'], new \DateTimeZone( $table['timezone'] ) );
	$actions  = fn( array $row ): string => side_by_side(
		link_html( admin_address( array( 'table' => $table['id'] ) + $filters + array( 'watch' => $row['id'] ) ), __( 'Watch', 'game-2048-element' ), 'button' ),
		button_html( action_address( 'remove', $table['id'], array( 'row' => $row['id'] ) + $filters ), __( 'Remove', 'game-2048-element' ), $question )
	);
	$columns  = array(
		array( __( 'Period', 'game-2048-element' ), fn( array $row ): string => esc_html( period_text( $table, $row['day'] ) ) ),
		array( __( 'Rank', 'game-2048-element' ), fn( array $row ): int => rank_of( $row['board'], $row['day'], (int) $row['score'] ) ),
		array( __( 'Name', 'game-2048-element' ), fn( array $row ): string => name_html( $row['name'] ) ),
		$table['contact'] || array_filter( array_column( $rows, 'email' ) ) ? array( __( 'E-mail address', 'game-2048-element' ), fn( array $row ): string => visitors_html( $row['email'] ) ) : null,
		$logins ? array( __( 'User', 'game-2048-element' ), fn( array $row ): string => esc_html( $logins[ $row['user_id'] ] ?? '' ) ) : null,
		array( __( 'Score', 'game-2048-element' ), fn( array $row ): int => (int) $row['score'] ),
		array( __( 'Moves', 'game-2048-element' ), fn( array $row ): int => (int) $row['moves'] ),
		array( __( 'Sent', 'game-2048-element' ), fn( array $row ): string => $row['sent'] ? esc_html( $sent( $row ) ) : '' ),
		array( __( 'Actions', 'game-2048-element' ), $actions ),
	);
	return array_filter( $columns );
}

function render_rows( array $table, array $filters ): void {
	$found = filtered_rows( $table, $filters );
	$rows  = array_slice( $found, 0, ROWS_PER_PAGE );
	if ( ! $rows ) {
		echo '<p>' . esc_html( $filters ? __( 'No row matches this search.', 'game-2048-element' ) : __( 'Nobody has added a score yet.', 'game-2048-element' ) ) . '</p>';
		return;
	}
	$columns = row_columns( $table, $rows, $filters );
	$cells   = fn( array $row ): array => array_map( fn( array $column ) => $column[1]( $row ), $columns );
	render_list( array_column( $columns, 0 ), array_map( $cells, $rows ) );
	if ( count( $found ) > ROWS_PER_PAGE ) {
		$next = array(
			'table' => $table['id'],
			'from'  => ( $filters['from'] ?? 0 ) + ROWS_PER_PAGE,
		);
		echo '<p>' . wp_kses_post( link_html( admin_address( $next + $filters ), __( 'Next page', 'game-2048-element' ), 'button' ) ) . '</p>';
	}
}

/** The owner can watch every game, also while it is hidden from readers. */
function render_game( array $row ): void {
	wp_enqueue_script( SCRIPT );
	/* translators: %s: A player's name. */
	echo '<h2>' . wp_kses( sprintf( esc_html__( 'The game of %s', 'game-2048-element' ), name_html( $row['name'] ) ), array_fill_keys( array( 'bdi', 'em' ), array() ) ) . '</h2>';
	printf( '<game-2048-viewer replay="%s"></game-2048-viewer>', esc_attr( $row['replay'] ) );
}

function render_removed_players( array $table ): void {
	$bans = removed_players( $table );
	if ( ! $bans ) {
		return;
	}
	echo '<h2>' . esc_html__( 'Removed players', 'game-2048-element' ) . '</h2>';
	echo '<p>' . esc_html__( 'These players cannot add a score to this table. If you let one back, they can add scores again, but their removed rows do not return.', 'game-2048-element' ) . '</p>';
	$cells    = fn( array $ban ): array => array(
		'' === $ban['name'] ? '<em>' . esc_html__( 'No name on record', 'game-2048-element' ) . '</em>' : name_html( $ban['name'] ),
		esc_html( period_text( $table, $ban['day'] ) ),
		button_html( action_address( 'allow', $table['id'], array( 'player' => $ban['player'] ) ), __( 'Let back', 'game-2048-element' ) ),
	);
	$headings = array( __( 'Name', 'game-2048-element' ), __( 'Period of the removed row', 'game-2048-element' ), __( 'Actions', 'game-2048-element' ) );
	render_list( $headings, array_map( $cells, $bans ) );
}

function render_table( array $table ): void {
	echo '<p>' . wp_kses_post( link_html( admin_address(), __( 'All tables', 'game-2048-element' ) ) ) . '</p>';
	$watched = find_row_by_id( $table['id'], (int) requested( 'watch' ) );
	if ( $watched ) {
		render_game( $watched );
	}
	render_filters( $table, row_filters() );
	render_rows( $table, row_filters() );
	render_removed_players( $table );
}
