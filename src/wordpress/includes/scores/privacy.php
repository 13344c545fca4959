<?php
/** Scores in WordPress's tools that export and erase personal data. */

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

/** The rows that a user sent while signed in, and those that have this e-mail address. Either may be empty. */
function rows_of_person( int $user_id, string $email ): array {
	if ( ! has_database() ) {
		return array();
	}
	$of_user  = $user_id ? query( 'SELECT * FROM {scores} WHERE user_id = %d', $user_id ) : array();
	$of_email = $email ? query( 'SELECT * FROM {scores} WHERE LOWER(email) = LOWER(%s)', $email ) : array();
	// The database also ignores accents, but jose@ and josé@ are two people.
	$of_email = array_filter( $of_email, fn( array $row ): bool => (bool) preg_match( '/^' . preg_quote( $email, '/' ) . '$/iuD', $row['email'] ) );
	return array_column( array_merge( $of_user, $of_email ), null, 'id' );
}

function bans_of_user( int $user_id ): array {
	return $user_id && has_database() ? query( 'SELECT * FROM {removed} WHERE player = %s', player_of_user( $user_id ) ) : array();
}

/** `$fields` are pairs of a label and a value. Empty values are left out. */
function export_item( string $id, array $record, array $fields ): array {
	$fields = array(
		array( __( 'Table', 'game-2048-element' ), table_title( find_table( $record['board'] ) ) ),
		array( __( 'Period', 'game-2048-element' ), $record['day'] ),
		array( __( 'Name', 'game-2048-element' ), $record['name'] ),
		...$fields,
	);
	$fields = array_values( array_filter( $fields, fn( array $field ): bool => '' !== $field[1] ) );
	return array(
		'group_id'    => 'game-2048-scores',
		'group_label' => __( '2048 scores', 'game-2048-element' ),
		'item_id'     => "game-2048-$id",
		// The values are escaped, because the export's page lets some HTML through.
		'data'        => array_map( fn( array $field ): array => array_combine( array( 'name', 'value' ), array( $field[0], esc_html( $field[1] ) ) ), $fields ),
	);
}

function export_personal_data( string $email ): array {
	$user_id = (int) email_exists( $email );
	$items   = array();
	foreach ( rows_of_person( $user_id, $email ) as $row ) {
		$fields  = array(
			array( __( 'E-mail address', 'game-2048-element' ), $row['email'] ),
			array( __( 'Sent', 'game-2048-element' ), time_sent( $row ) ),
			array( __( 'Score', 'game-2048-element' ), $row['score'] ),
			array( __( 'Moves', 'game-2048-element' ), $row['moves'] ),
			array( __( 'Replay', 'game-2048-element' ), $row['replay'] ),
		);
		$items[] = export_item( "score-{$row['id']}", $row, $fields );
	}
	foreach ( bans_of_user( $user_id ) as $ban ) {
		$fields  = array( array( __( 'Status', 'game-2048-element' ), __( 'Removed from this table', 'game-2048-element' ) ) );
		$items[] = export_item( "removed-{$ban['board']}-{$ban['day']}", $ban, $fields );
	}
	return array(
		'data' => $items,
		'done' => true,
	);
}

/** Returns whether there was anything to erase. The hashes of the games stay, with no player, so that nobody else can send those games. */
function erase_person( int $user_id, string $email ): bool {
	$rows = rows_of_person( $user_id, $email );
	$bans = bans_of_user( $user_id );
	foreach ( $rows as $row ) {
		// The row is read again under the table's lock, because its score may have changed.
		write_to_table( $row['board'], fn() => delete_row( find_row_by_id( $row['board'], (int) $row['id'] ) ) );
	}
	$account = $user_id && has_database() ? array( player_of_user( $user_id ) ) : array();
	foreach ( array_unique( array( ...$account, ...array_column( $rows, 'player' ) ) ) as $player ) {
		execute( "UPDATE {games} SET player = '' WHERE player = %s", $player );
		execute( 'DELETE FROM {removed} WHERE player = %s', $player );
	}
	return $rows || $bans;
}

function erase_deleted_user( int $user_id ): void {
	erase_person( $user_id, '' );
}

function erase_personal_data( string $email ): array {
	return array(
		'items_removed'  => erase_person( (int) email_exists( $email ), $email ),
		'items_retained' => false,
		'messages'       => array(),
		'done'           => true,
	);
}
