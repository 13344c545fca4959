<?php
/** The HTML of a score table, and the notes that tell editors why one is missing. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** The post whose content is being rendered, or 0 in a widget or a template. */
function rendered_post_id(): int {
	$id = doing_filter( 'the_content' ) ? (int) get_the_ID() : 0;
	return $id && wp_is_post_revision( $id ) ? wp_get_post_parent_id( $id ) : $id;
}

/** Readers get nothing. `$link` is HTML. */
function editors_note( string $text, string $link = '' ): string {
	if ( ! current_user_can( 'edit_posts' ) ) {
		return '';
	}
	$text = strtr( esc_html( $text . ' ' . __( 'Only editors see this note.', 'game-2048-element' ) ), array( '[' => '&#x5B;' ) );
	return '<p role="note">' . trim( "$text $link" ) . '</p>';
}

/** Returns what `$render` returns. If the database fails, the page must not be cached without its table. */
function unless_database_fails( callable $render ): string {
	try {
		refuse_outdated();
		return $render();
	} catch ( Refusal $refusal ) {
		forbid_caching();
		return editors_note( __( 'The score table is not shown, because the database failed. The PHP error log has the cause.', 'game-2048-element' ) );
	}
}

function table_tag( array $table, array $options = array(), string $style = '' ): string {
	return tag_markup( 'game-2048-scores', array( 'src' => esc_html( table_address( $table['id'] ) ) ) + $options, $style );
}

/** The 2048 Scores block and its shortcode, which show a table whose game stands elsewhere. */
function shown_table_markup( array $options, string $style ): string {
	$table = find_table( option_text( $options, 'table' ) );
	if ( ! $table ) {
		return editors_note( __( 'There is no such score table. Choose another one, or turn one on in a 2048 block.', 'game-2048-element' ) );
	}
	if ( ! is_open_to( $table, get_current_user_id() ) ) {
		return editors_note( __( 'This score table is not shown, because the post with its game is not public.', 'game-2048-element' ) );
	}
	// Otherwise the table would take scores from any game above it, such as a practice game with hints.
	if ( '' === option_text( $options, 'for' ) ) {
		$options['readonly'] = true;
	}
	return table_tag( $table, $options, $style );
}

/**
 * The note for a game whose table is missing or has other dates. This is so in a preview, and for a
 * game that saving does not find, such as one in a theme's file or in a page builder's own fields.
 */
function unsaved_note( array $game, ?array $table ): string {
	if ( is_preview() || is_customize_preview() ) {
		return editors_note( __( 'The score table and changes to it appear here after you save.', 'game-2048-element' ) );
	}
	$text  = $table ? __( 'The score table still has its earlier settings.', 'game-2048-element' ) : __( 'This game has no score table yet.', 'game-2048-element' );
	$label = $table ? __( 'Update the table', 'game-2048-element' ) : __( 'Create the table', 'game-2048-element' );
	return editors_note( $text, may_save_table( $game ) ? sprintf( '<a href="%s">%s</a>', esc_url( saving_address( $game ) ), esc_html( $label ) ) : '' );
}

/** The table that a game has turned on. */
function own_table_markup( array $options ): string {
	static $terms_by_key = array();

	$game  = read_game( $options, rendered_post_id() );
	$table = $game['key'] ? table_of_game( $game ) : null;
	$tag   = $table ? table_tag( $table ) : '';
	if ( $game['problem'] ) {
		$effect = $table ? __( 'Until you correct this, the table keeps its earlier settings.', 'game-2048-element' ) : __( 'Until you correct this, readers see no table.', 'game-2048-element' );
		return editors_note( "{$game['problem']} $effect" ) . $tag;
	}
	$terms_by_key[ $game['key'] ] ??= $game['terms'];
	if ( $terms_by_key[ $game['key'] ] !== $game['terms'] ) {
		return editors_note( __( 'The score table is not shown, because an earlier game on this page has the same table with other settings. For a second table, give this game a save name of its own.', 'game-2048-element' ) );
	}
	$is_saved = $table && array_intersect_key( stored_settings( $table ), $game['terms'] ) === $game['terms'];
	return ( $is_saved ? '' : unsaved_note( $game, $table ) ) . $tag;
}
