// Names that both servers must treat alike.
const UNCHANGED = [
  '<b>Bold</b> & "co"',
  "'); -- %s {scores} \\",
  '&lt;3',
  '你好',
  'שלום',
  'می\u200cخواهم',
  'क्\u200dष',
  'श्रीनिवास रामानुजन् अय्यंगार',
  'അവന്\u200d',
  '👩🏽\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  '👨\u200d👩\u200d👧\u200d👦'.repeat(24),
  '😀'.repeat(24),
  '﷽'.repeat(24),
  '0',
  '',
];

/** Each name as it is typed, and as the table then shows it. */
export const NAMES = [
  ...UNCHANGED.map((text) => [text, text]),
  ['\u202eSam\u202c', 'Sam'],
  ['\u2067S\u200fa\u061cm\u2069', 'Sam'],
  ['S\u200ba\u200dm\u00ad\ufe0f\u{e0041}\0', 'Sam'],
  ['\u200d你\u200d\u200d好\u200c', '你好'],
  ['  Sam \n\u2028\u00a0 Lee\u3164', 'Sam Lee'],
  ['Zoe\u0308', 'Zoë'],
  [`x${'\u0301\u200b'.repeat(50)}`, `x${'\u0301'.repeat(4)}`],
  ['   ', ''],
];

export const UNSEEN = ['\u200b', '\u202e', '\u3164', '\u2800 \uffa0', '\u0301', '\u200d\ufe0f'];
