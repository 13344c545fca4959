import { playThrough, type Game } from '../engine/game.js';
import { MOVES_PER_PAGE, unpackMoves } from '../engine/moves.js';
import { read } from '../engine/reading.js';
import { seedReader, type Rules } from '../engine/rules.js';

const VERSION = 1;

/** A save's main record. Full pages of moves lie under keys of their own: see docs/formats.md. */
export interface Save {
  version: number;
  /** When it was played, in milliseconds since 1970. */
  time: number;
  /** Names this game's pages, which another game in the same slot must not overwrite. */
  id: string;
  seed: string;
  moves: number;
  tail: string;
  undoStep: boolean;
  keptPlaying: boolean;
  undosUsed: number;
  revivesUsed: number;
}

export function toSave(game: Game, id: string, time: number): Save {
  const { seed, keptPlaying, undosUsed, revivesUsed } = game;
  return {
    version: VERSION,
    time,
    id,
    seed,
    moves: game.position.moves,
    tail: game.log.tail,
    undoStep: game.undoStep !== null,
    keptPlaying,
    undosUsed,
    revivesUsed,
  };
}

/** Stored text as a record. Its fields are not checked yet, and any may be missing. */
export function parseSave(text: string | null): Partial<Save> {
  try {
    return (JSON.parse(text ?? '{}') as Partial<Save> | null) ?? {};
  } catch {
    return {};
  }
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

export const isNewer = ({ version }: Partial<Save>): boolean =>
  isCount(version) && version! > VERSION;

export const timeOf = ({ time }: Partial<Save>): number => (isCount(time) ? time! : 0);

function isWhole(save: Partial<Save>): save is Save {
  return (
    save.version === VERSION &&
    [save.time, save.moves, save.undosUsed, save.revivesUsed].every(isCount) &&
    [save.id, save.seed, save.tail].every((field) => typeof field === 'string') &&
    [save.undoStep, save.keptPlaying].every((field) => typeof field === 'boolean') &&
    read(seedReader, save.seed) === save.seed
  );
}

/** Plays a save's moves again, so that only a real game comes out; null if it is damaged. */
export function restore(
  save: Partial<Save>,
  rules: Rules,
  readPage: (index: number) => string | null,
): Game | null {
  if (!isWhole(save)) return null;
  let packed = '';
  for (let index = 0; index < Math.floor(save.moves / MOVES_PER_PAGE); index++) {
    const page = readPage(index);
    if (!page) return null;
    packed += page;
  }
  const directions = unpackMoves(packed + save.tail, save.moves);
  const game = directions && playThrough(rules, save.seed, directions);
  return (
    game && {
      ...game,
      undoStep: save.undoStep ? game.undoStep : null,
      keptPlaying: save.keptPlaying && game.position.wonAt > 0,
      undosUsed: save.undosUsed,
      revivesUsed: save.revivesUsed,
    }
  );
}
