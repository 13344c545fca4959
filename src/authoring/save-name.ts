// Games with the same rules, seed and `storage` name share one saved game. A reader who had won one
// of them would see the coupon of all the others, so each coupon gets a name of its own.
import { SKINS, type Attributes } from './skins.js';

const GENERATED_NAME = /^game-[\da-f]{8}$/;

const couponOf = ({ win = '', lose = '' }: Attributes): string =>
  JSON.stringify([win.trim(), lose.trim()]);

export const hasCoupon = ({ win, lose }: Attributes): boolean => !!(win?.trim() || lose?.trim());

export const isSkinSaveName = (name: string): boolean =>
  SKINS.some(({ attributes }) => attributes.storage === name);

/** The name is random, because a hash of the coupon would let anyone check a guess. */
export function newSaveName(): string {
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return `game-${number.toString(16).padStart(8, '0')}`;
}

/** Chooses the `storage` name of one game while its author edits `win` and `lose`. */
export class SaveNames {
  /** An author who types an earlier coupon again gets its name back, and readers their saves. */
  readonly #byCoupon = new Map<string, string>();

  /**
   * The name after an edit. Call this only for an edit: a game that is merely opened must keep its
   * name. A name that the author typed, and `off`, never change. Nor does a daily game's name,
   * because readers' streaks and statistics are stored under it.
   */
  afterEdit(current: Attributes, changes: Attributes): string {
    const name = current.storage ?? '';
    if (name && !isSkinSaveName(name) && !GENERATED_NAME.test(name)) return name;
    if (current.seed === 'daily') return name;
    const edited = { ...current, ...changes };
    this.#byCoupon.set(couponOf(current), name);
    return this.#byCoupon.get(couponOf(edited)) ?? (hasCoupon(edited) ? newSaveName() : '');
  }
}
