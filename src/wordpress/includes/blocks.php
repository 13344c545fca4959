<?php
/** The blocks. A post holds only their attributes. */

namespace Game2048Element;

defined( 'ABSPATH' ) || exit;

/** The folder of each block.json, and the tag that the block shows. */
const BLOCKS = array(
	'game'   => 'game-2048',
	'viewer' => 'game-2048-viewer',
	'scores' => 'game-2048-scores',
);

/** Matches the colors that a theme's palette or the color picker gives, and nothing that could end a declaration or load a file. */
const COLOR = '/^(?:(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?:-mix)?|var)\(|[\w #%.,\/)-])+$/D';

function register_blocks(): void {
	foreach ( BLOCKS as $folder => $tag ) {
		register_block_type(
			dirname( PLUGIN_FILE ) . "/$folder",
			array( 'render_callback' => fn( array $options ): string => render_block( $tag, $options ) )
		);
	}
}

function render_block( string $tag, array $options ): string {
	$element = render_element( $tag, $options, color_style( (array) ( $options['colors'] ?? array() ) ) );
	return '<div ' . get_block_wrapper_attributes() . ">$element</div>";
}

function color_style( array $colors ): string {
	$declarations = array();
	foreach ( $colors as $name => $color ) {
		if ( sanitize_key( $name ) === $name && is_string( $color ) && preg_match( COLOR, $color ) ) {
			$declarations[] = "--game-2048-$name:$color";
		}
	}
	return implode( ';', $declarations );
}
