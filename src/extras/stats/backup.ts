// Makes a backup of an element's saves, and merges one into them.
import type { CurrentGame } from '../../element/match/current-game.js';
import { BUSY, type LoadResult, type Match } from '../../element/match/match.js';
import { SavedGame } from '../../element/match/saved-game.js';
import { slotFor } from '../../element/match/slot-choice.js';
import { formatRuns, parseRuns } from '../../element/saves/streak.js';
import { statusOf, type Game } from '../../engine/game.js';
import { encodeRules, refuse, type Refusal } from '../../engine/replay.js';
import { readGame, toSnapshot } from '../../engine/snapshot.js';
import { decodeBackup, encodeBackup, type Backup } from './backup-format.js';
import { savedStatistics, statisticsOf } from './saved-statistics.js';

/** A backup that has passed every check. */
export interface CheckedBackup {
  ok: true;
  backup: Backup;
  game: Game | null;
}

/** The reader's own game, of this date if it is daily. During a challenge, another is shown. */
function ownGame(current: CurrentGame, date = current.saved.id.seed): SavedGame {
  const { saved, options } = current;
  const id = { ...slotFor(options), seed: current.isDaily ? date : options.seed };
  const isShown = !saved.id.isChallenge && id.seed === saved.id.seed;
  return isShown ? saved : new SavedGame(current.environment, id, () => current.options);
}

export function makeBackup(current: CurrentGame): string {
  const { environment, saved } = current;
  const { game, playedAt, id } = ownGame(current);
  const { best, longestStreak } = statisticsOf(environment, saved);
  return encodeBackup({
    rules: encodeRules(id.rules),
    snapshot: playedAt ? toSnapshot(game) : '',
    playedAt,
    best,
    streak: formatRuns(environment.saves.streak(id).runs),
    longestStreak,
    log: savedStatistics(environment, id).log,
  });
}

/** Null for a text that is no backup. It changes nothing. */
export function checkBackup({ saved }: CurrentGame, text: unknown): CheckedBackup | Refusal | null {
  const decoded = decodeBackup(text);
  if (!decoded?.ok) return decoded;
  const { backup } = decoded;
  const { rules } = saved.id;
  if (backup.rules !== encodeRules(rules)) {
    const found = backup.rules.slice(0, 100);
    return refuse(
      'wrong-rules',
      `The backup is for the rules ${found}, not ${encodeRules(rules)}.`,
    );
  }
  if (!backup.snapshot) return { ok: true, backup, game: null };
  const reading = readGame(backup.snapshot, { rules, seed: null });
  return reading.ok ? { ok: true, backup, game: reading.game } : reading;
}

/** What the backup's game would replace; null if it does not fit the tag, or is the older one. */
function targetOf(current: CurrentGame, { backup, game }: CheckedBackup): SavedGame | null {
  if (!game) return null;
  const seeds = current.isDaily
    ? [current.today, current.saved.id.seed]
    : [current.options.seed ?? game.seed];
  if (!seeds.includes(game.seed)) return null;
  const own = ownGame(current, game.seed);
  const lead = backup.playedAt - own.playedAt || game.position.moves - own.game.position.moves;
  return lead > 0 ? own : null;
}

export function replacesGameInProgress(current: CurrentGame, checked: CheckedBackup): boolean {
  const own = targetOf(current, checked)?.game;
  if (!own || toSnapshot(own) === checked.backup.snapshot) return false;
  return own.position.moves > 0 && statusOf(own) !== 'lost';
}

function mergeFigures({ environment, saved }: CurrentGame, backup: Backup): void {
  const { saves } = environment;
  const [best, streak] = [saves.best(saved.id), saves.streak(saved.id)];
  const statistics = savedStatistics(environment, saved.id);
  best.raise(backup.best);
  streak.merge(parseRuns(backup.streak));
  statistics.merge(backup.log);
  statistics.raiseLongestStreak(Math.max(backup.longestStreak, streak.longest));
  saves.write(best, streak, statistics);
  saves.notify();
}

export function mergeBackup(match: Match, checked: CheckedBackup): LoadResult {
  if (match.events.isBeforeMove) return BUSY;
  const { current } = match;
  match.start();
  current.syncBeforeAction();
  // A listener that heard of the stored game may have changed the rules.
  if (encodeRules(current.saved.id.rules) !== checked.backup.rules) {
    return refuse('wrong-rules', 'The rules changed while the backup was loading.');
  }
  const before = makeBackup(current);
  mergeFigures(current, checked.backup);

  const target = targetOf(current, checked);
  if (target && current.isOutdated && target !== current.saved) current.openToday();
  if (target?.id.isChallenge === current.saved.id.isChallenge) {
    current.commit(checked.game!, checked.backup.playedAt);
  } else {
    target?.commit(checked.game!, checked.backup.playedAt);
  }
  if (makeBackup(current) !== before) match.reportLoad();
  return { ok: true };
}
