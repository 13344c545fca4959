<?php
/** The site's database connection, as a transaction needs it. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/**
 * When its connection is lost, `$wpdb` opens a new one and repeats the statement. The database has
 * rolled the transaction back by then, so the remaining statements would store half a score, and
 * COMMIT would succeed. This class shares the open connection of `$wpdb`, and fails instead.
 */
class Transaction_Connection extends \wpdb {
	public function __construct( \wpdb $site ) {
		parent::__construct( '', '', '', '' );
		$this->dbh     = $site->dbh;
		$this->charset = $site->charset;
		$this->collate = $site->collate;
		$this->ready   = true;
	}

	public function db_connect( $allow_bail = true ): bool {
		return false;
	}

	public function check_connection( $allow_bail = true ): bool {
		return false;
	}
}
