import { encodeRules } from '../../engine/replay.js';
import type { Rules } from '../../engine/rules.js';
import { fromRecord, isNewer, parseRecord, RECORDS, toRecord, type Save } from './record.js';
import type { Saves } from './saves.js';
import { listKey, PREFIX } from './store.js';
import { replaces } from './versions.js';

/** What tells one slot from another. */
export interface SlotId {
  rules: Rules;
  /** Null for the slot that all random games share. */
  seed: string | null;
  /** The `storage` attribute. */
  name: string | null;
  isChallenge?: boolean;
}

export const slotName = ({ rules, seed, name, isChallenge }: SlotId): string =>
  listKey(encodeRules(rules), seed, name, ...(isChallenge ? ['challenge'] : []));

/** The place where one game is saved. Equal games, in this tab or others, share it. */
export class Slot {
  /** The slot's game: as it was last read, or as this page has played it since. */
  save: Save | null = null;
  isUnwritten = false;
  isFromThisPage = false;

  readonly #saves: Saves;
  readonly #id: SlotId;
  readonly #key: string;
  /** The stored text, as it was last read or written. */
  #text: string | null = null;
  #isOfNewerFormat = false;

  constructor(saves: Saves, id: SlotId) {
    this.#saves = saves;
    this.#id = id;
    this.#key = RECORDS + slotName(id);
  }

  /** Reads the stored game. A game that still waits to be written stays if `replaces` prefers it. */
  read(): void {
    const text = this.#saves.store.read(this.#key);
    if (text === this.#text) return;
    const waiting = this.isUnwritten && !this.#isOfNewerFormat && this.save;
    this.#text = text;
    const record = parseRecord(text);
    this.#isOfNewerFormat = isNewer(record);
    const { rules, seed } = this.#id;
    const fits = !seed || record.seed === seed;
    const stored = fits ? fromRecord(record, rules, this.save?.game) : null;
    if (text !== null && !stored) {
      const problem = isNewer(record) ? 'of a newer format, so this game is not saved' : 'damaged';
      this.#saves.warn(`The save in ${PREFIX}${this.#key} is ${problem}.`);
    }
    if (waiting && (!stored || replaces(waiting, stored))) return;
    this.save = stored;
    this.isUnwritten = this.isFromThisPage = false;
  }

  set(save: Save): void {
    this.save = save;
    this.isUnwritten = this.isFromThisPage = true;
  }

  /** Gives false if the write must be tried again. What was stored before is then untouched. */
  write(): boolean {
    // The best score is written first, because the game that this one replaces may have reached it.
    if (!this.#saves.best(this.#id).write()) return false;
    this.read();
    if (!this.isUnwritten || this.#isOfNewerFormat) return true;
    const text = JSON.stringify(toRecord(this.save!));
    if (!this.#saves.store.write(this.#key, text)) return false;
    this.#text = text;
    this.isUnwritten = false;
    return true;
  }
}
