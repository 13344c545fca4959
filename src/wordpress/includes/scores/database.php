<?php
/** The plugin's tables in the site's database. They are made when the first score table is turned on. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const DATABASE_OPTION  = 'game_2048_database';
const DATABASE_VERSION = 1;

/** `board` is a score table's id, and `day` a period's first day or `all`. src/leaderboard/schema.ts explains the rest. */
const SCHEMA = array(
	'boards'  => 'id varchar(12) NOT NULL,
		post_id bigint(20) unsigned NOT NULL,
		settings text NOT NULL,
		PRIMARY KEY  (id)',
	// `negated` is minus the score: older databases cannot index one column down and the next up.
	'scores'  => 'id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
		board varchar(12) NOT NULL,
		day varchar(10) NOT NULL,
		player varchar(64) NOT NULL,
		user_id bigint(20) unsigned NOT NULL,
		name varchar(255) NOT NULL,
		score bigint(20) NOT NULL,
		negated bigint(20) NOT NULL,
		moves int(11) NOT NULL,
		replay mediumtext NOT NULL,
		PRIMARY KEY  (id),
		UNIQUE KEY player (board,day,player),
		KEY best_first (board,day,negated,id),
		KEY user_id (user_id)',
	'games'   => 'board varchar(12) NOT NULL,
		game varchar(64) NOT NULL,
		day varchar(10) NOT NULL,
		player varchar(64) NOT NULL,
		PRIMARY KEY  (board,game)',
	'removed' => 'board varchar(12) NOT NULL,
		day varchar(10) NOT NULL,
		player varchar(64) NOT NULL,
		PRIMARY KEY  (board,day,player)',
	'tallies' => 'board varchar(12) NOT NULL,
		day varchar(10) NOT NULL,
		shift tinyint(4) NOT NULL,
		bucket bigint(20) NOT NULL,
		players int(11) NOT NULL,
		PRIMARY KEY  (board,day,shift,bucket)',
	'limits'  => 'client varchar(40) NOT NULL,
		ends bigint(20) NOT NULL,
		requests int(11) NOT NULL,
		PRIMARY KEY  (client),
		KEY ends (ends)',
);

function has_database(): bool {
	return (bool) get_option( DATABASE_OPTION );
}

function create_tables(): void {
	global $wpdb;
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	foreach ( SCHEMA as $name => $columns ) {
		dbDelta( "CREATE TABLE {$wpdb->prefix}game2048_$name (\n$columns\n) ENGINE=InnoDB {$wpdb->get_charset_collate()};" );
		query( 'SELECT 1 FROM {' . $name . '} LIMIT 1' );
	}
	update_option( DATABASE_OPTION, DATABASE_VERSION );
}

function install_database(): void {
	if ( (int) get_option( DATABASE_OPTION ) < DATABASE_VERSION ) {
		create_tables();
	}
}

/** At activation: a site that was moved may have come without them. */
function repair_database(): void {
	if ( has_database() ) {
		create_tables();
	}
}

/**
 * Runs SQL in which `{scores}` stands for that table, and `%s` and `%d` for the values. Gives its rows.
 *
 * @param string|int ...$values Never part of the SQL's text.
 * @throws Refusal If the database fails. WordPress logs the cause.
 */
function query( string $sql, ...$values ): array {
	global $wpdb;
	$sql = preg_replace( '/{(\w+)}/', "{$wpdb->prefix}game2048_\$1", $sql );
	// phpcs:ignore WordPress.DB -- The text is the plugin's own, and a score is never cached.
	if ( false === $wpdb->query( $values ? $wpdb->prepare( $sql, $values ) : $sql ) ) {
		throw new Refusal( 503, 'database', 'The server cannot use its database just now.' );
	}
	return array_map( 'get_object_vars', $wpdb->last_result ?? array() );
}

/** Writes to one score table at a time, and all or nothing. Gives what `$write` gives. */
function in_transaction( string $board, callable $write ): ?string {
	query( 'START TRANSACTION' );
	try {
		query( 'SELECT id FROM {boards} WHERE id = %s FOR UPDATE', $board );
		$result = $write();
		query( 'COMMIT' );
		return $result;
	} catch ( \Throwable $error ) {
		query( 'ROLLBACK' );
		throw $error;
	}
}
