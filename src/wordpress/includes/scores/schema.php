<?php
/** The plugin's database tables. They are created when the first score table is turned on. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** The option holds the format of the database tables, or 0 while the site has none. */
const DATABASE_OPTION  = 'game_2048_database';
const DATABASE_VERSION = 2;

/** In all of these, `board` is a score table's id, and `day` is a period's first day or `all`. */
const SCHEMA = array(
	// The score tables. `post_id` is 0 for a widget or a template. `writes` counts a table's transactions.
	'boards'    => 'id varchar(12) NOT NULL,
		post_id bigint(20) unsigned NOT NULL,
		settings text NOT NULL,
		writes bigint(20) NOT NULL DEFAULT 0,
		PRIMARY KEY  (id),
		KEY post_id (post_id)',
	// Which score table a game has. games.php explains the key.
	'game_keys' => 'game_key varchar(12) NOT NULL,
		board varchar(12) NOT NULL,
		PRIMARY KEY  (game_key)',
	// Each player's best game of each period. `negated` is minus the score, because older databases
	// cannot index one column downwards and the next upwards. `arrival` puts equal scores in order.
	// `sent`, `won` and `finished` are null in a row that format 1 stored.
	'scores'    => "id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
		board varchar(12) NOT NULL,
		day varchar(10) NOT NULL,
		player varchar(64) NOT NULL,
		user_id bigint(20) unsigned NOT NULL,
		name varchar(255) NOT NULL,
		score bigint(20) NOT NULL,
		negated bigint(20) NOT NULL,
		moves int(11) NOT NULL,
		replay mediumtext NOT NULL,
		arrival bigint(20) NOT NULL DEFAULT 0,
		sent bigint(20) DEFAULT NULL,
		won tinyint(1) DEFAULT NULL,
		finished tinyint(1) DEFAULT NULL,
		email varchar(254) NOT NULL DEFAULT '',
		PRIMARY KEY  (id),
		UNIQUE KEY player (board,day,player),
		KEY ranking (board,day,negated,arrival),
		KEY periods (board,player),
		KEY user_id (user_id)",
	// The hash of every game that a table without a seed has taken, so that it counts only once.
	'games'     => 'board varchar(12) NOT NULL,
		game varchar(64) NOT NULL,
		day varchar(10) NOT NULL,
		player varchar(64) NOT NULL,
		PRIMARY KEY  (board,game)',
	// The players whom the owner has removed. A ban that format 1 stored has no name, and may hold for its period only.
	'removed'   => "board varchar(12) NOT NULL,
		day varchar(10) NOT NULL,
		player varchar(64) NOT NULL,
		name varchar(255) NOT NULL DEFAULT '',
		lasting tinyint(1) NOT NULL DEFAULT 0,
		PRIMARY KEY  (board,day,player)",
	// tallies.php explains these.
	'tallies'   => 'board varchar(12) NOT NULL,
		day varchar(10) NOT NULL,
		shift tinyint(4) NOT NULL,
		bucket bigint(20) NOT NULL,
		players int(11) NOT NULL,
		PRIMARY KEY  (board,day,shift,bucket)',
	// How many requests each IP address has made in its current minute.
	'limits'    => 'client varchar(40) NOT NULL,
		ends bigint(20) NOT NULL,
		requests int(11) NOT NULL,
		PRIMARY KEY  (client),
		KEY ends (ends)',
);

function has_database(): bool {
	return (bool) get_option( DATABASE_OPTION );
}

/**
 * Creates the database tables, columns and indexes that are missing.
 *
 * @throws Refusal If the database user may not do that.
 */
function apply_schema(): void {
	global $wpdb;
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	foreach ( SCHEMA as $name => $columns ) {
		dbDelta( "CREATE TABLE {$wpdb->prefix}game2048_$name (\n$columns\n) ENGINE=InnoDB {$wpdb->get_charset_collate()};" );
		// dbDelta() does not report a failure, so ask for each column.
		preg_match_all( '/^\s*([a-z_]+) /m', $columns, $found );
		query( 'SELECT ' . implode( ', ', $found[1] ) . ' FROM {' . $name . '} LIMIT 1' );
	}
}

function install_database(): void {
	if ( ! has_database() ) {
		apply_schema();
		update_option( DATABASE_OPTION, DATABASE_VERSION );
	}
}
