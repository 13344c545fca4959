import type { Palette } from '../element/options/palette.js';
import { tileColours } from './colours.js';
import { TILES } from './tiles.js';

export type Attributes = Record<string, string>;

export interface Skin {
  name: string;
  about: string;
  /** Picture addresses start with `skins/`. The `storage` name gives each skin its own saved game. */
  attributes: Attributes;
  palette: Palette;
  /** A font cannot be set by an attribute, so only the builder offers it. */
  font?: string;
}

const drawings = (name: string): string =>
  TILES.map((value) => `skins/${name}/${value}.svg`).join(' ');

export const CLASSIC: Skin = {
  name: 'Classic',
  about: 'The look of the desktop game.',
  attributes: {},
  palette: {},
};

export const SKINS: Skin[] = [
  {
    name: 'Bakery',
    about: 'Pictures, with its texts in French.',
    attributes: {
      heading: 'Pâtisserie',
      lang: 'fr',
      labels:
        'cookie, baguette, croissant, macaron, éclair, donut, cupcake, tarte, fraisier, gâteau, pièce montée',
      pictures: drawings('bakery'),
      strings: '{"win":"Bravo, chef !"}',
      storage: 'bakery',
    },
    font: 'serif',
    palette: {
      background: '#fff6f0',
      text: '#7a2e43',
      board: '#dba9a4',
      cell: '#e9c5bf',
      'tile-text': '#3d2113',
      ...tileColours(
        '#fffaf0 #fff0cc #dcefff #e0f5dc #ffdfe8 #fff3a8 #ffc7d6 #c5ece4 #d8ccf7 #a9d8f5 #ffd25e',
      ),
    },
  },
  {
    name: 'Planets',
    about: 'Pictures, from Pluto up to the Sun.',
    attributes: {
      heading: 'Planets',
      theme: 'dark',
      labels: 'Pluto, Moon, Mercury, Mars, Venus, Earth, Neptune, Uranus, Saturn, Jupiter, Sun',
      pictures: drawings('planets'),
      storage: 'planets',
    },
    font: 'system',
    palette: {
      background: '#0e1030',
      text: '#cfd4ff',
      board: '#060719',
      cell: '#131538',
      'tile-text': '#ffffff',
      ...tileColours(
        '#272b5e #2e3470 #3a3370 #4a2a5e #573470 #1c3f7a #1d2260 #17506b #4b3590 #6b2d66 #8f2f4a',
      ),
    },
  },
  {
    name: 'Garden',
    about: 'Emoji, from a seed to a rainbow.',
    attributes: {
      heading: 'Garden',
      labels: '🌰, 🌱, 🌿, 🍀, 🍄, 🌷, 🌻, 🐝, 🦋, 🌳, 🌈',
      storage: 'garden',
    },
    font: 'rounded',
    palette: {
      background: '#f5faec',
      text: '#2f5d34',
      board: '#86b072',
      cell: '#a3c590',
      'tile-text': '#1c3320',
      ...tileColours(
        '#fbf5e4 #f0f8d8 #dcf2c8 #fff7bd #ffe3d1 #ffdbe9 #cdeafe #ffe98f #e4d9ff #c2f0e4 #9fd8ff',
      ),
    },
  },
  {
    name: 'Dynasties',
    about: 'Chinese history, from the Xia to the Qing.',
    attributes: {
      heading: '朝代',
      lang: 'zh-Hans',
      labels: '夏, 商, 周, 秦, 汉, 隋, 唐, 宋, 元, 明, 清',
      storage: 'dynasties',
    },
    font: 'serif',
    palette: {
      background: '#f8f0de',
      text: '#8c1f1a',
      board: '#7d1d19',
      cell: '#93302a',
      'tile-text': '#24140c',
      ...tileColours(
        '#f8f0de #ecdcb6 #cfdcc0 #a9c9b8 #f2b79a #eb9b78 #f0c869 #a5cfd6 #b3bde3 #e8a5b0 #ffd230',
      ),
    },
  },
  {
    name: 'Water',
    about: 'Spanish words, from the dew to the ocean.',
    attributes: {
      heading: 'Agua',
      lang: 'es',
      labels: 'rocío, gota, charco, fuente, arroyo, río, laguna, lago, golfo, mar, océano',
      numbers: 'bold',
      storage: 'water',
    },
    font: 'system',
    palette: {
      background: '#eff9fc',
      text: '#0b4a6b',
      board: '#0f5478',
      cell: '#1e688e',
      'tile-text': '#06263a',
      ...tileColours(
        '#ffffff #dff6fb #bdeef0 #99e6dc #74dbcf #8ad8f7 #62c4f2 #8fb6fa #b2aefa #ffc9a3 #ffdd66',
      ),
    },
  },
  {
    name: 'Bold',
    about: 'The heavy numbers of the web game.',
    attributes: { numbers: 'bold', storage: 'bold' },
    palette: {},
  },
];
