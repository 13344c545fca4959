import { readFileSync } from 'node:fs';
import { fold } from '../engine/reading.js';

/** In valid JSON, this matches each brace and each string. A string before a colon is a key. */
const BRACE_OR_STRING = /[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g;

/** A word processor's quote, at a place where JSON needs a straight one. */
const CURLY_QUOTE = /(?<=[{[,:]\s*)[\u2018-\u201f]/;

const lineAt = (json: string, index: number): number => json.slice(0, index).split('\n').length;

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
      throw new Error(`${quoted} is given a second time in line ${lineAt(json, index)}.`);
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

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    const curly = json.search(CURLY_QUOTE);
    // The parser counts characters, but an editor shows lines.
    const fault =
      curly < 0
        ? (cause as Error).message.replace(
            /at position (\d+).*/,
            (_, position: string) => `in line ${lineAt(json, Number(position))}.`,
          )
        : `Line ${lineAt(json, curly)} has a curly quote. JSON needs straight ones, like "this".`;
    throw new Error(fault, { cause });
  }
}

/** Reads a JSON file that a person has written. Keys that differ only in case count as equal. */
export function readJsonFile(file: string): unknown {
  const json = decode(readFileSync(file));
  const value = parse(json);
  refuseRepeatedKeys(json);
  return value;
}
