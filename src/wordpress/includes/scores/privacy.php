<?php
/** A user's rows in the tools that export and erase personal data: all that they sent while signed in. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

function add_exporter( array $exporters ): array {
	$exporters['game-2048-element'] = array(
		'exporter_friendly_name' => __( '2048 scores', 'game-2048-element' ),
		'callback'               => __NAMESPACE__ . '\export_personal_data',
	);
	return $exporters;
}

function add_eraser( array $erasers ): array {
	$erasers['game-2048-element'] = array(
		'eraser_friendly_name' => __( '2048 scores', 'game-2048-element' ),
		'callback'             => __NAMESPACE__ . '\erase_personal_data',
	);
	return $erasers;
}

function rows_of_user( int $user_id ): array {
	return $user_id && has_database() ? query( 'SELECT * FROM {scores} WHERE user_id = %d ORDER BY id', $user_id ) : array();
}

function to_export_item( array $row ): array {
	$fields = array(
		array( __( 'Table', 'game-2048-element' ), table_title( find_table( $row['board'] ) ) ),
		array( __( 'Period', 'game-2048-element' ), $row['day'] ),
		array( __( 'Name', 'game-2048-element' ), $row['name'] ),
		array( __( 'Score', 'game-2048-element' ), $row['score'] ),
		array( __( 'Moves', 'game-2048-element' ), $row['moves'] ),
		array( __( 'Replay', 'game-2048-element' ), $row['replay'] ),
	);
	return array(
		'group_id'    => 'game-2048-scores',
		'group_label' => __( '2048 scores', 'game-2048-element' ),
		'item_id'     => "game-2048-score-{$row['id']}",
		// The export's page lets some HTML through.
		'data'        => array_map( fn( array $field ): array => array_combine( array( 'name', 'value' ), array( $field[0], esc_html( $field[1] ) ) ), $fields ),
	);
}

function export_personal_data( string $email ): array {
	return array(
		'data' => array_map( __NAMESPACE__ . '\to_export_item', rows_of_user( (int) email_exists( $email ) ) ),
		'done' => true,
	);
}

/** Gives the number of rows. Their games stay known by their hashes, with no player, so that nobody else can send them. */
function erase_rows_of_user( int $user_id ): int {
	if ( ! $user_id || ! has_database() ) {
		return 0;
	}
	$rows = rows_of_user( $user_id );
	foreach ( $rows as $row ) {
		in_transaction( $row['board'], fn() => delete_row( $row ) );
	}
	foreach ( array_unique( array( player_of_user( $user_id ), ...array_column( $rows, 'player' ) ) ) as $player ) {
		query( "UPDATE {games} SET player = '' WHERE player = %s", $player );
		query( 'DELETE FROM {removed} WHERE player = %s', $player );
	}
	return count( $rows );
}

function erase_personal_data( string $email ): array {
	return array(
		'items_removed'  => erase_rows_of_user( (int) email_exists( $email ) ) > 0,
		'items_retained' => false,
		'messages'       => array(),
		'done'           => true,
	);
}
