const JUNK = [
  '',
  '.',
  '0',
  '9',
  'A',
  '_',
  '-',
  '"',
  '{',
  ']',
  ',',
  'null',
  '-1',
  '1e99',
  '99999999999',
  ' ',
  '\u0000',
  '\ud800',
  '你',
];

/** Damages text in one to three places. `random` comes from `chance`. */
export function mutate(text, { below, pick }) {
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const at = below(text.length + 1);
    const other = below(text.length + 1);
    const [head, tail] = [text.slice(0, at), text.slice(at)];
    text = pick([
      () => head,
      () => head + pick(JUNK) + tail,
      () => head + pick(JUNK) + tail.slice(1),
      () => head + text.charAt(other) + tail.slice(1),
      () => head + text.slice(other, other + 8) + tail,
      () => head + tail.replace(/[\w-]+/, pick(JUNK)),
    ])();
  }
  return text;
}
