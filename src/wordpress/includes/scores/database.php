<?php
/** Statements and transactions in the site's database. They must also run on SQLite, as in WordPress Playground. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** The connection of the transaction that is under way, or else the site's. */
function connection(): \wpdb {
	return $GLOBALS['game_2048_transaction'] ?? $GLOBALS['wpdb'];
}

/**
 * Runs SQL in which `{scores}` stands for that database table, and `%s` and `%d` for the values.
 * Returns the number of rows that it changed.
 *
 * @param string|int ...$values They are escaped, and never logged.
 * @throws Refusal If the database fails.
 */
function execute( string $sql, ...$values ): int {
	global $wpdb;
	$database  = connection();
	$statement = preg_replace( '/{(\w+)}/', "{$wpdb->prefix}game2048_\$1", $sql );
	// WordPress would log a failed statement with its values, which may include an e-mail address.
	$was_suppressed = $database->suppress_errors();
	// phpcs:ignore WordPress.DB, PluginCheck.Security.DirectDB -- The SQL is the plugin's own, and scores must not be cached.
	$changed = $database->query( $values ? $wpdb->prepare( $statement, $values ) : $statement );
	$database->suppress_errors( $was_suppressed );
	if ( false === $changed ) {
		$cause = $database->last_error ? $database->last_error : 'The connection was lost';
		// phpcs:ignore WordPress.PHP.DevelopmentFunctions, Generic.PHP.ForbiddenFunctions -- This replaces WordPress's own entry.
		error_log( "game-2048 database error: $cause, in: $statement" );
		throw new Refusal( 503, 'database', 'The server cannot use its database just now.' );
	}
	return (int) $changed;
}

/**
 * Runs a SELECT as `execute` does, and returns its rows.
 *
 * @param string|int ...$values They are escaped, and never logged.
 * @throws Refusal If the database fails.
 */
function query( string $sql, ...$values ): array {
	execute( $sql, ...$values );
	return array_map( 'get_object_vars', connection()->last_result ?? array() );
}

/**
 * Runs `$work` in one transaction, and returns its result.
 *
 * @return mixed
 * @throws Refusal If the database fails. All of the work is then undone, unless only the answer to COMMIT was lost.
 */
function in_transaction( callable $work ) {
	global $wpdb;
	execute( 'START TRANSACTION' );
	// SQLite has no connection that could be lost.
	$GLOBALS['game_2048_transaction'] = $wpdb->dbh instanceof \mysqli ? new Transaction_Connection( $wpdb ) : $wpdb;
	try {
		$result = $work();
		execute( 'COMMIT' );
		return $result;
	} catch ( \Throwable $error ) {
		// If this fails too, the connection is gone, and the database rolls back by itself.
		connection()->query( 'ROLLBACK' );
		throw $error;
	} finally {
		unset( $GLOBALS['game_2048_transaction'] );
	}
}

/**
 * Runs `$write` in a transaction, while other writers to this score table wait. Returns its result.
 *
 * @return mixed
 * @throws Refusal If the database fails, or the owner has just deleted the table.
 */
function write_to_table( string $board, callable $write ) {
	return in_transaction(
		function () use ( $board, $write ) {
			// The UPDATE locks the table's record until the transaction ends.
			if ( ! execute( 'UPDATE {boards} SET writes = writes + 1 WHERE id = %s', $board ) ) {
				throw new Refusal( 404, 'not-found', 'There is no such table.' );
			}
			return $write();
		}
	);
}
