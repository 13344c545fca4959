<?php
/** Brings the database up to date, once after the plugin was updated and at each activation. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const UPGRADE_LOCK = 'game_2048_upgrade';

function is_outdated(): bool {
	return has_database() && get_option( DATABASE_OPTION ) < DATABASE_VERSION;
}

/**
 * While one request converts the database, others must not use it, because it is half in each format.
 *
 * @throws Refusal Until the conversion has ended.
 */
function refuse_outdated(): void {
	if ( is_outdated() ) {
		throw new Refusal( 503, 'database', 'The database of the score tables is being upgraded. Try again in a few minutes.' );
	}
}

/** WordPress runs no hook of a plugin when it updates it, so the next request has to notice. */
function upgrade_if_needed(): void {
	if ( false !== get_option( DATABASE_OPTION ) && ! is_outdated() ) {
		return;
	}
	require_once ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
	// If the upgrade fails or runs out of time, the lock expires and a later request goes on with it.
	if ( \WP_Upgrader::create_lock( UPGRADE_LOCK, 2 * MINUTE_IN_SECONDS ) && upgrade() ) {
		\WP_Upgrader::release_lock( UPGRADE_LOCK );
	}
}

/**
 * Every step is safe to repeat. At activation, this also replaces database tables that were lost in a
 * move of the site, and finds games that were saved while the plugin was off. Returns whether it worked.
 */
function upgrade(): bool {
	ignore_user_abort( true );
	try {
		if ( has_database() ) {
			apply_schema();
			convert_format_1();
		}
		save_all_tables();
	} catch ( Refusal $refusal ) {
		// The cause is in the log, and the rest of the site must go on working.
		return false;
	}
	update_option( DATABASE_OPTION, has_database() ? DATABASE_VERSION : 0 );
	return true;
}

function convert_format_1(): void {
	// A table's id was its game's key.
	execute( 'INSERT IGNORE INTO {game_keys} (game_key, board) SELECT id, id FROM {boards} WHERE id NOT IN (SELECT board FROM {game_keys})' );

	// A row got a new id whenever its player improved, so the ids give the order of arrival.
	execute( 'UPDATE {scores} SET arrival = id WHERE arrival = 0' );
	$latest = (int) query( 'SELECT MAX(arrival) AS latest FROM {scores}' )[0]['latest'];
	execute( 'UPDATE {boards} SET writes = %d WHERE writes < %d', $latest, $latest );
	if ( in_array( 'best_first', array_column( query( 'SHOW INDEX FROM {scores}' ), 'Key_name' ), true ) ) {
		execute( 'ALTER TABLE {scores} DROP INDEX best_first' );
	}

	// A ban held for one period. It now lasts, unless its player has since come back and the owner has let that row stay.
	foreach ( query( 'SELECT board, day, player FROM {removed} WHERE lasting = 0' ) as $ban ) {
		$key = array_values( $ban );
		if ( ! query( 'SELECT 1 FROM {scores} WHERE board = %s AND day > %s AND player = %s LIMIT 1', ...$key ) ) {
			execute( 'UPDATE {removed} SET lasting = 1 WHERE ' . OF_PLAYER, ...$key );
		}
	}

	$users_rows = 'SELECT id FROM {scores} WHERE user_id > 0 AND player NOT LIKE %s ORDER BY negated, id';
	foreach ( query( $users_rows, USER_PREFIX . '%' ) as $row ) {
		in_transaction( fn() => give_row_to_account( (int) $row['id'] ) );
	}
}

/**
 * In format 1, a signed-in user's row in a table for everyone belonged to their browser. If they have
 * two rows in a period, the account takes the better one and the other stays as it is.
 */
function give_row_to_account( int $id ): void {
	foreach ( query( 'SELECT * FROM {scores} WHERE id = %d', $id ) as $row ) {
		$account = player_of_user( (int) $row['user_id'] );
		if ( ! find_row( array( $row['board'], $row['day'], $account ) ) ) {
			execute( 'UPDATE {scores} SET player = %s WHERE id = %d', $account, $id );
			execute( 'UPDATE {games} SET player = %s WHERE board = %s AND game = %s', $account, $row['board'], hash( 'sha256', $row['replay'] ) );
		}
	}
}
