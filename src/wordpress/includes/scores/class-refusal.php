<?php
/** A request that is turned down. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** The exception's code is the HTTP status. `reason` is for programs, and the message explains the cause. */
class Refusal extends \Exception {
	public string $reason;

	public function __construct( int $status, string $reason, string $message ) {
		parent::__construct( $message, $status );
		$this->reason = $reason;
	}
}
