<?php
/** Reads attributes as people type them, and as src/engine/reading.ts does for the element. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** What JavaScript takes for white space, and the quotes that the element takes off a value. */
const SPACE = '[\t-\r \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}]';
const QUOTE = '["\'\x{ab}\x{bb}\x{2018}-\x{201f}\x{2032}\x{2033}\x{ff02}]';

/** The result is empty for text that is not UTF-8. */
function trim_spaces( string $text ): string {
	return (string) preg_replace( '/^' . SPACE . '++|(?<!' . SPACE . ')' . SPACE . '++$/uD', '', $text );
}

/** Takes off all layers of quotes, and leaves the white space inside them. */
function strip_quotes( string $text ): string {
	while ( preg_match( '/^' . QUOTE . '(.*)' . QUOTE . '$/suD', trim_spaces( $text ), $found ) ) {
		$text = $found[1];
	}
	return $text;
}

function unquote( string $text ): string {
	return trim_spaces( strip_quotes( $text ) );
}

/** Composes accents. Without PHP's intl extension, the text stays as it is. */
function normalized( string $text ): string {
	return function_exists( 'normalizer_normalize' ) ? (string) normalizer_normalize( $text ) : $text;
}

/** Folds letter case, and with PHP's intl extension also full-width forms, for keywords and numbers. */
function fold( string $text ): string {
	return strtolower( function_exists( 'normalizer_normalize' ) ? (string) normalizer_normalize( $text, \Normalizer::FORM_KC ) : $text );
}

/** A stored attribute as the page has it. It is empty if the attribute is bare or missing. */
function option_source( array $options, string $name ): string {
	$value = $options[ $name ] ?? '';
	return is_scalar( $value ) && ! is_bool( $value ) ? html_entity_decode( (string) $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) : '';
}

/** The same, without quotes and white space around it. */
function option_text( array $options, string $name ): string {
	return unquote( option_source( $options, $name ) );
}

/** Whether an attribute is there, and does not say "off". */
function is_given( array $options, string $name ): bool {
	return false !== ( $options[ $name ] ?? false ) && ! preg_match( '/^(off|false|no|none|0)$/', fold( option_text( $options, $name ) ) );
}

/** Whether an attribute is bare or says "on", which its own name also does. */
function is_on( array $options, string $name ): bool {
	return is_given( $options, $name ) && preg_match( "/^(|on|true|yes|1|$name)$/", fold( option_text( $options, $name ) ) );
}

/** Reads a whole number, with or without thousands separators. Returns null for anything else. */
function whole_number( string $text ): ?int {
	$digits = preg_replace( '/[, ](?=\d{3}\b)/', '', fold( $text ) );
	return preg_match( '/^0*\d{1,15}(\.0)?$/D', $digits ) ? (int) $digits : null;
}

/** The refusal that tells an editor of a score table's attribute that cannot be read. */
function bad_option( array $options, string $name, string $advice ): Refusal {
	/* translators: 1: An attribute. 2: Its value. */
	$problem = sprintf( __( 'The score table cannot use %1$s="%2$s".', 'game-2048-element' ), $name, option_text( $options, $name ) );
	return new Refusal( 422, 'bad-option', "$problem $advice" );
}
