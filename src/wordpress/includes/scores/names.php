<?php
/** What may stand in a table as a name. src/extras/scores/name.ts has the same rules, and their reasons. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

const MAX_CHARACTERS = 24;

const EMOJI    = '[\p{So}\x{203c}\x{2049}\x{2139}\x{2194}\x{25fb}-\x{25fe}\x{2934}\x{2935}\x{3030}\x{303d}\x{1f000}-\x{1faff}]';
const VIRAMA   = '[\x{94d}\x{9cd}\x{acd}\x{b4d}\x{c4d}\x{d4d}\x{dca}]';
const JOINABLE = '[^\x00-\x7f\p{Cc}\p{Cf}]';
const JOINER   = '[\x{200c}\x{200d}]';
const FLAG_TAG = '[\x{e0061}-\x{e007f}]';

const SPELLING = '\x{1f3f4}' . FLAG_TAG . '{4,6}\x{e007f}'
	. '|(?<=' . EMOJI . ')\x{fe0f}|\x{fe0f}(?=\x{20e3})'
	. '|(?<=' . JOINABLE . ')' . JOINER . '(?=' . JOINABLE . ')|(?<=' . VIRAMA . ')' . JOINER;

/** The invisible characters are listed here, because the PCRE of PHP 7.4 does not know Default_Ignorable_Code_Point. */
const UNSEEN = '[\p{Cc}\p{Cf}\x{34f}\x{115f}\x{1160}\x{17b4}\x{17b5}\x{180b}-\x{180f}\x{2065}\x{2800}\x{3164}'
	. '\x{fe00}-\x{fe0f}\x{ffa0}\x{fff0}-\x{fffc}\x{e0000}-\x{e0fff}]';

const CHARACTER = '/(?:[\x{1f1e6}-\x{1f1ff}]{2}|.)(?:' . VIRAMA . '\x{200d}?\p{L}|\x{200d}' . EMOJI
	. '|[\p{M}\x{1f3fb}-\x{1f3ff}]|' . JOINER . '|' . FLAG_TAG . ')*/u';

/**
 * Cleans a name of what cannot be seen. An empty name is allowed.
 *
 * @throws Refusal With the cause.
 */
function read_name( string $text ): string {
	if ( '' === trim_spaces( $text ) ) {
		return '';
	}
	$patterns = array( '/[\t-\r\x{85}\p{Z}]/u', '/(' . SPELLING . ')|' . UNSEEN . '/u', '/(\p{M}{4})\p{M}+/u', '/ +/' );
	$name     = normalized( trim( preg_replace( $patterns, array( ' ', '$1', '$1', ' ' ), $text ) ) );
	if ( ! preg_match( '/[\p{L}\p{N}\p{P}\p{S}\x{1f000}-\x{1faff}]/u', $name ) ) {
		throw new Refusal( 422, 'bad-name', 'The name has no visible character.' );
	}
	if ( preg_match_all( '/./u', $name ) > 10 * MAX_CHARACTERS || preg_match_all( CHARACTER, $name ) > MAX_CHARACTERS ) {
		// phpcs:ignore WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is sent as JSON, not as HTML.
		throw new Refusal( 422, 'bad-name', sprintf( 'The name is longer than %d characters.', MAX_CHARACTERS ) );
	}
	return $name;
}
