// Makes a backup of a player's games and results, and merges one into them.
import { isDate } from '../../element/match/calendar.js';
import { BUSY, type Match } from '../../element/match/match.js';
import type { MatchOptions } from '../../element/match/slot-choice.js';
import type { Save } from '../../element/saves/record.js';
import { continues, isFinished } from '../../element/saves/versions.js';
import { refuse, toReplay, type Reason, type Refusal } from '../../engine/replay.js';
import { addOldStatistics, readOldStatistics } from '../stats/old-statistics.js';
import { resultsOf, statisticsOf } from '../stats/statistics.js';
import { decodeBackup, encodeBackup, type Backup, type SeedKind } from './format.js';

/** A tag's match, and a way to read its options as they are now. */
export interface Tag {
  match: Match;
  options(): MatchOptions;
}

/** Two versions of one game, of which neither was played on from the other. */
export interface Conflict {
  own: Save;
  theirs: Save;
}

/** What a merge took and left, for the panel to tell the player. */
export interface MergeReport {
  ok: true;
  gamesAdded: number;
  /** Whether a game of the backup was put in place, and whether one was left out. */
  tookGame: boolean;
  leftGame: boolean;
  isStored: boolean;
}

function seedKindOf({ seed }: MatchOptions): SeedKind {
  if (seed === null) return 'random';
  return seed === 'daily' || isDate(seed) ? 'daily' : 'fixed';
}

const nameOf = ({ storage }: MatchOptions): Backup['name'] =>
  storage === 'off' ? undefined : storage;

export function makeBackup(tag: Tag): string {
  const { match } = tag;
  const backup: Backup = {
    seedKinds: [seedKindOf(tag.options())],
    name: nameOf(tag.options()),
    best: match.best,
    saves: match.ownSaves(),
    results: resultsOf(match),
    old: readOldStatistics(match),
  };
  return encodeBackup(backup, match.game.rules);
}

/** Reads a backup and checks that it is this game's. Gives null for a text that is no backup. */
export function checkBackup(tag: Tag, text: unknown): Backup | Refusal | null {
  const backup = decodeBackup(text, tag.match.game.rules);
  if (!backup || 'reason' in backup) return backup;
  const [seedKind, name] = [seedKindOf(tag.options()), nameOf(tag.options())];
  if (!backup.seedKinds.includes(seedKind)) {
    const found = backup.seedKinds.join(' or ').slice(0, 20);
    return refuse(
      'wrong-seed',
      `The backup is for a game with a ${found} seed, not a ${seedKind} one.`,
    );
  }
  if (name !== undefined && backup.name !== undefined && backup.name !== name) {
    const [found, own] = [backup.name, name].map((one) => JSON.stringify(one).slice(0, 100));
    return refuse('wrong-seed', `The backup is for the storage name ${found}, not ${own}.`);
  }
  return backup;
}

/** The backup's saves that have a slot in this tag. */
function fittingSaves(tag: Tag, { saves }: Backup): Save[] {
  const { seed } = tag.options();
  if (seedKindOf(tag.options()) === 'daily') return saves.filter(({ game }) => isDate(game.seed));
  return saves.filter(({ game }) => game.seed === (seed ?? game.seed)).slice(0, 1);
}

/** Each of the backup's saves that differs from the one here, with that one if there is one. */
function differences(tag: Tag, backup: Backup): { own?: Save; theirs: Save }[] {
  const ownSaves = tag.match.ownSaves();
  const isDaily = seedKindOf(tag.options()) === 'daily';
  return fittingSaves(tag, backup)
    .map((theirs) => ({
      theirs,
      own: ownSaves.find(({ game }) => !isDaily || game.seed === theirs.game.seed),
    }))
    .filter(({ own, theirs }) => !own || toReplay(own.game) !== toReplay(theirs.game));
}

function conflicts(tag: Tag, backup: Backup): Conflict[] {
  return differences(tag, backup).filter(
    (pair): pair is Conflict =>
      !!pair.own?.game.position.moves &&
      !continues(pair.own, pair.theirs) &&
      !continues(pair.theirs, pair.own),
  );
}

/** The conflict over the game on the board, if the player may choose. A finished only try stays. */
export function questionOf(tag: Tag, backup: Backup): Conflict | undefined {
  const { match } = tag;
  return conflicts(tag, backup).find(({ own, theirs }) => {
    const isOnlyTry = isFinished(own.game) && !match.limits.restarts;
    const isShown = !match.date || own.game.seed === match.date;
    return isShown && !isOnlyTry && theirs.game.position.moves > 0;
  });
}

/**
 * Merges the backup in `text`. Without an answer, the rule in saves/versions.ts settles every
 * conflict. With one, only the game that the player was asked about can be replaced in a conflict.
 */
export function mergeBackup(
  tag: Tag,
  text: unknown,
  answer?: 'keep' | 'replace',
): MergeReport | Refusal<Reason | 'busy'> | null {
  const { match } = tag;
  const options = tag.options();
  const backup = checkBackup(tag, text);
  if (!backup || 'reason' in backup) return backup;
  if (match.events.isBeforeMove) return BUSY;
  match.start();
  match.sync();
  // A listener that heard of the stored game may have switched to another.
  if (tag.options() !== options) return mergeBackup(tag, text, answer && 'keep');

  const [before, { played }] = [makeBackup(tag), statisticsOf(match)];
  const wanted = answer === 'replace' ? questionOf(tag, backup)?.theirs : undefined;
  const refused = answer ? conflicts(tag, backup).map(({ theirs }) => theirs) : [];
  const saves = fittingSaves(tag, backup);
  const different = differences(tag, backup).length;
  const allowed = saves.filter((save) => save === wanted || !refused.includes(save));
  match.import(backup.best, allowed, wanted);
  const stored = [addOldStatistics(match, backup.old), match.history.add(backup.results)];
  // A save of a day long past may have been evicted again at once. Its result stays.
  const left = differences(tag, backup);
  const report: MergeReport = {
    ok: true,
    gamesAdded: statisticsOf(match).played - played,
    tookGame: left.length < different,
    leftGame: saves.length < backup.saves.length || left.some(({ own }) => own),
    isStored: stored.every(Boolean) && options.storage !== 'off',
  };
  if (makeBackup(tag) !== before) match.reportLoad();
  return report;
}
