import { readFileSync } from 'node:fs';
import { fold } from '../engine/reading.js';

/** In valid JSON, this matches each brace and each string. A string before a colon is a key. */
const BRACE_OR_STRING = /[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g;

/** `JSON.parse` silently keeps the last of two equal keys, which would drop a table or a setting. */
function refuseRepeatedKeys(json: string): void {
  const openObjects: Set<string>[] = [];
  for (const { 0: token, 1: quoted, 2: colon, index } of json.matchAll(BRACE_OR_STRING)) {
    if (token === '{') openObjects.push(new Set());
    if (token === '}') openObjects.pop();
    if (!colon) continue;
    const key = fold(JSON.parse(quoted) as string).trim();
    const keys = openObjects.at(-1)!;
    if (keys.has(key)) {
      const line = json.slice(0, index).split('\n').length;
      throw new Error(`${quoted} is given a second time in line ${line}.`);
    }
    keys.add(key);
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error('The file is not UTF-8 text. Save it with the encoding UTF-8.', { cause });
  }
}

/** Reads a JSON file that a person has written. Keys that differ only in case count as equal. */
export function readJsonFile(file: string): unknown {
  const json = decode(readFileSync(file));
  const value: unknown = JSON.parse(json);
  refuseRepeatedKeys(json);
  return value;
}
