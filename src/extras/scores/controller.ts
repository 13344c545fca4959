import type { ReactiveElement } from 'lit';
import { whileConnected } from '../../element/dom/connection.js';
import { warn } from '../../element/dom/warn.js';
import { browser } from '../../element/environment.js';
import { fire } from '../../element/events.js';
import { NO_STORE, type Store } from '../../element/saves/store.js';
import type { Game2048 } from '../../index.js';
import type { Failure } from './client.js';
import { differenceOf, hasOtherMidnight } from './fit.js';
import { GameLink } from './game-link.js';
import { entryOf, Player, type Entry } from './player.js';
import type { Row, TableAnswer } from './protocol.js';
import { Table } from './table.js';

/** Where the offer and its form can stand: in the game's end message, or under the table. */
export type Place = 'message' | 'table';

type Host = ReactiveElement & { readonly src: string | null; readonly for: string | null };

/** Decides when a table is read and which games go to it, and holds what the player has opened. */
export class ScoresController {
  readonly link: GameLink;
  table?: Table;
  /** The best game of this visit, while the player has not chosen to add it. */
  candidate?: Entry;
  /** Where the form for a name is open. What was typed outlasts the form. */
  formAt?: Place;
  draftName = '';
  refusal?: Failure;
  isConfirmingRemoval = false;
  watched?: Row;

  readonly #host: Host;
  readonly #warned = new Set<string>();
  /** The game as it last stood: once it is given up, the element has the next. */
  #played?: Entry;
  #src: string | null = null;
  #wasEnded = false;
  /** Whether the table has come near the screen, or its game to an end. */
  #isWanted = false;

  constructor(host: Host) {
    this.#host = host;
    this.link = new GameLink(host, {
      changed: (isOtherGame) => (isOtherGame ? this.#follow('options') : host.requestUpdate()),
      played: (cause) => this.#follow(cause),
    });
    whileConnected(host, (disposables) => {
      const observer = new IntersectionObserver(
        (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#want(),
        { rootMargin: '300px' },
      );
      observer.observe(host);
      disposables.add(() => observer.disconnect());
      disposables.add(() => this.table?.pause());
      disposables.listen(window, ['online'], this.refresh);
      disposables.listen(host.ownerDocument, ['visibilitychange'], () => {
        if (!host.ownerDocument.hidden) this.refresh();
      });
      this.table?.send();
    });
  }

  get game(): Game2048 | null {
    return this.link.game;
  }

  get isEnded(): boolean {
    return !!this.game && this.game.status !== 'playing';
  }

  /** While the server is down its rules are not known, and a score is kept all the same. */
  get takesGame(): boolean {
    const answer = this.table?.answer;
    if (!this.game || !this.table) return false;
    return answer ? !differenceOf(this.game, answer) : this.table.failure?.reason !== 'not-found';
  }

  /** The game that the player is offered to add. */
  get offered(): Entry | undefined {
    const { table, candidate } = this;
    if (!table || !candidate || table.hasJoined || !this.takesGame) return undefined;
    return (table.answer?.isOpen ?? table.failure) && table.isBetter(candidate)
      ? candidate
      : undefined;
  }

  get #store(): Store {
    return this.game?.storage === 'off' ? NO_STORE : browser.saves.store;
  }

  /** What the host has set up wrongly, if anything. */
  get #warning(): string {
    const { answer, failure } = this.table ?? {};
    if (failure?.reason === 'not-found') return `There is no table at ${this.#host.src}.`;
    if (!this.game || !answer) return '';
    const difference = differenceOf(this.game, answer);
    if (difference) return `The table does not take this game's scores: ${difference}.`;
    return hasOtherMidnight(this.game, answer)
      ? `Give the game timezone="${answer.timezone}", or its day is not always the table's.`
      : '';
  }

  /** Follows `for` and `src`. The game comes first: its `storage` says whether anything may be read. */
  configure(): void {
    this.link.find();
    const { src, baseURI } = this.#host;
    if (src === this.#src) return;
    this.#src = src;
    const address = src && new URL(src, baseURI).href;
    this.table?.pause();
    this.table = undefined;
    this.watched = this.refusal = this.formAt = undefined;
    if (!address) return;
    const table: Table = new Table(address, new Player(address, () => this.#store), {
      day: () => this.#played?.day ?? '',
      changed: () => this.#tableChanged(),
      counted: (answer) => this.table === table && this.#counted(answer),
      refused: (failure) => this.table === table && this.#refused(failure),
    });
    this.table = table;
    this.refresh();
  }

  readonly refresh = (): void => {
    if (!this.#host.isConnected) return;
    this.table?.send();
    if (this.#isWanted) this.table?.read();
  };

  set(
    changes: Partial<Pick<this, 'formAt' | 'isConfirmingRemoval' | 'watched' | 'refusal'>>,
  ): void {
    Object.assign(this, changes);
    this.#host.requestUpdate();
  }

  openForm(formAt: Place): void {
    const { answer, player } = this.table!;
    this.draftName ||= answer?.you?.name ?? player.record.name ?? answer?.account ?? '';
    this.set({ formAt, refusal: undefined });
  }

  saveName(): void {
    const name = this.draftName.trim();
    if (!name) return this.#refused({ ok: false, reason: 'bad-name', isFinal: true });
    this.table!.join(name, this.offered);
    this.set({ formAt: undefined, refusal: undefined });
  }

  removeRow(): void {
    this.table!.leave();
    this.candidate = undefined;
    this.set({ isConfirmingRemoval: false });
  }

  #want(): void {
    if (this.#isWanted) return;
    this.#isWanted = true;
    this.link.find();
    this.table?.read();
  }

  #follow(cause: string): void {
    const { game, isEnded } = this;
    const before = this.#played;
    if (before && (cause === 'restart' || cause === 'day')) this.#consider(before);
    if (cause === 'options') this.candidate = undefined;
    this.#played = game ? entryOf(game.currentSeed, game.score, game.replay) : undefined;
    if (cause === 'move' && !isEnded) return;

    if (isEnded && !this.#wasEnded) this.refusal = undefined;
    this.#wasEnded = isEnded;
    if (!isEnded && this.formAt) this.formAt = 'table';
    if (this.#isWanted && this.#played?.day !== before?.day) this.table?.read();
    if (isEnded) this.#want();
    // A game that was loaded may be anybody's.
    if (isEnded && cause !== 'load') this.#consider(this.#played!);
    this.#tableChanged();
  }

  /** A game that has ended or was given up. */
  #consider(entry: Entry): void {
    const { table, candidate } = this;
    table?.player.read();
    if (!table?.hasJoined) {
      if (entry.day !== candidate?.day || entry.score > candidate.score) this.candidate = entry;
    } else if (this.takesGame && table.isBetter(entry)) {
      table.send(entry);
    }
  }

  #tableChanged(): void {
    const { table, candidate } = this;
    const warning = this.#warning;
    if (warning && !this.#warned.has(warning)) {
      this.#warned.add(warning);
      warn(warning, this.#host.localName);
    }
    // The player may have joined on another device, or in another tab.
    if (candidate && table?.hasJoined && !table.hasUnsent) {
      this.candidate = undefined;
      this.#consider(candidate);
    }
    this.#host.requestUpdate();
  }

  #counted({ you, players }: TableAnswer): void {
    this.refusal = undefined;
    if (you) fire(this.#host, 'rank', { rank: you.rank, players, score: you.score });
  }

  #refused(refusal: Failure): void {
    const isBadName = refusal.reason === 'bad-name';
    const place = this.formAt ?? (this.isEnded ? 'message' : 'table');
    this.set({ refusal, formAt: isBadName ? place : undefined });
  }
}
