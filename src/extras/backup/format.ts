// A backup as text: see docs/formats.md.
import { isDate } from '../../element/match/calendar.js';
import { resultOf, uncountedId } from '../../element/match/counting.js';
import { resultsOfRuns } from '../../element/match/migration.js';
import { fromRecord, isCount, toRecord } from '../../element/saves/record.js';
import type { Save, UncheckedRecord } from '../../element/saves/record.js';
import { formatResults, parseResults, type Result } from '../../element/saves/results.js';
import { isFinished } from '../../element/saves/versions.js';
import { fingerprint } from '../../engine/random.js';
import { encodeRules, fieldsOfRules, refuse, type Refusal } from '../../engine/replay.js';
import { RULE_NAMES, type Rules } from '../../engine/rules.js';
import { readGame } from '../../engine/snapshot.js';
import { isOldStatistics, type OldStatistics } from '../stats/old-statistics.js';

const VERSION = 2;
/** Room for the longest game, and for the results of 100,000 more. */
const MAX_LENGTH = 2_000_000;

/** What mail programs add: line breaks, quoting marks, padding, and what is invisible. */
const ADDED = /[\s\p{Cf}>=]/gu;
/** `eyJ` is how JSON begins in base64. Words may stand around a backup. */
const START = /^\W*b\d{1,9}\.|b\d{1,9}\.eyJ/;
const FIELDS: Record<string, RegExp | undefined> = {
  1: /^(b1\.([\w-]+)())\.([a-z\d]{7})/,
  2: /^(b2\.([\w-]+)\.([\w-]*))\.([a-z\d]{7})/,
};

const DAMAGED = refuse('malformed', 'The backup is cut short or damaged.');

/** How a tag chooses its games. An article with a date belongs to the daily game. */
export type SeedKind = 'daily' | 'fixed' | 'random';

export interface Backup {
  /** The kinds of tag that it may have come from. Format 1 does not always tell which. */
  seedKinds: SeedKind[];
  /** The tag's `storage` name. It is missing in format 1, and with `storage="off"`. */
  name?: string | null;
  best: number;
  saves: Save[];
  results: Result[];
  old: OldStatistics;
}

/** The JSON of both formats. Nothing in it can be trusted before it is checked. */
interface Contents extends OldStatistics {
  rules: string;
  best: number;
  // Format 2 has these three.
  seedKind: SeedKind;
  name?: string | null;
  saves: Record<string, UncheckedRecord | null>;
  // Format 1 has these three.
  snapshot: string;
  playedAt: number;
  streak: string;
}

const checksumOf = (body: string): string => fingerprint(body).padStart(7, '0');

export function encodeBackup(backup: Backup, rules: Rules): string {
  const { seedKinds, name, best, old } = backup;
  // The saves are in an object, because old libraries give arrays a broken toJSON.
  const saves = Object.fromEntries(backup.saves.map((save, index) => [index, toRecord(save)]));
  const contents = { rules: encodeRules(rules), seedKind: seedKinds[0], name, best, saves, ...old };
  const ascii = JSON.stringify(contents).replace(
    /[\x7f-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const json = btoa(ascii).replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_');
  const body = `b${VERSION}.${json}.${formatResults(backup.results)}`;
  return `${body}.${checksumOf(body)}`;
}

type Games = Pick<Backup, 'seedKinds' | 'saves' | 'results' | 'name'>;

function readFormat1({ snapshot, playedAt, streak }: Contents, rules: Rules): Games | null {
  if (typeof streak !== 'string' || !/^(\d{1,7}-\d{1,7}(,|$)){0,1000}$/.test(streak)) return null;
  const results = resultsOfRuns(streak);
  if (snapshot === '') {
    return { seedKinds: streak ? ['daily'] : ['daily', 'fixed', 'random'], saves: [], results };
  }
  const reading = readGame(snapshot, { rules, seed: null });
  if (!reading.ok) return null;
  const { game } = reading;
  const save = fromRecord(toRecord({ game, time: playedAt, sittings: {} }), rules, game);
  if (isDate(game.seed) && isFinished(game)) {
    results.push(resultOf(game, uncountedId(game), game.seed));
  }
  const seedKinds: SeedKind[] = isDate(game.seed) ? ['daily'] : ['fixed', 'random'];
  return save && { seedKinds, saves: [save], results };
}

function readFormat2(contents: Contents, rules: Rules, results: string): Games | null {
  const { seedKind, name } = contents;
  const saves = Object.entries(contents.saves).map(([, record]) => fromRecord(record ?? {}, rules));
  if (!saves.every((save) => save !== null)) return null;
  return { seedKinds: [seedKind], name, saves, results: parseResults(results) };
}

function refuseRules(encoded: string, rules: Rules): Refusal {
  const [found, own] = [encoded.slice(0, 100), encodeRules(rules)].map(fieldsOfRules);
  const name = RULE_NAMES.find((each) => found[each] !== own[each]) ?? 'start';
  const difference =
    name === 'start' ? 'another start' : `${name} ${found[name]}, but this game has ${own[name]}`;
  return refuse('wrong-rules', `The backup is from a game with ${difference}.`);
}

function readFields([, body, json, results, checksum]: string[], rules: Rules): Backup | Refusal {
  if (checksum !== checksumOf(body)) return DAMAGED;
  const contents = JSON.parse(atob(json.replace(/-/g, '+').replace(/_/g, '/'))) as Contents;
  const { best, longestStreak, log } = contents;
  if (!isCount(best) || best >= 1e15 || !isOldStatistics({ longestStreak, log })) return DAMAGED;
  if (contents.rules !== encodeRules(rules)) return refuseRules(contents.rules, rules);
  const games = body.startsWith('b1')
    ? readFormat1(contents, rules)
    : readFormat2(contents, rules, results);
  return games ? { ...games, best, old: { longestStreak, log } } : DAMAGED;
}

/** Reads a backup of a game with these rules. Gives null for a text that is none, and never throws. */
export function decodeBackup(input: unknown, rules: Rules): Backup | Refusal | null {
  if (typeof input !== 'string') return null;
  const cleaned = input.slice(0, MAX_LENGTH).replace(ADDED, '');
  const start = cleaned.search(START);
  if (start < 0) return null;
  if (input.length > MAX_LENGTH) {
    return refuse('too-long', `The backup is longer than ${MAX_LENGTH} characters.`);
  }
  const text = cleaned.slice(cleaned.indexOf('b', start));
  const version = text.slice(1, text.indexOf('.'));
  const pattern = FIELDS[version];
  if (!pattern) {
    const message = `The backup is of format ${version}; this game reads formats up to ${VERSION}.`;
    return refuse('unknown-version', message);
  }
  try {
    return readFields(pattern.exec(text) ?? ['', ''], rules);
  } catch {
    return DAMAGED;
  }
}
