import { board } from './board.js';
import { frame } from './frame.js';
import { header } from './header.js';
import { message } from './message.js';
import { darkTheme } from './theme.js';
import { tiles } from './tiles.js';

export const styles = [frame, darkTheme, header, board, tiles, message].join('');
