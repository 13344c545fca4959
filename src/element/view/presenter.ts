import type { ReactiveElement, TemplateResult } from 'lit';
import type { Languages } from '../language/registry.js';
import type { Happening } from '../match/trail.js';
import { whileConnected } from '../page/connection.js';
import { Announcer } from './announcer.js';
import { Display, type Arrival } from './display.js';
import { AHEAD } from './faces.js';
import { Finale } from './finale.js';
import { gameView } from './game.js';
import { messageOf } from './message.js';
import type { Look, Model } from './model.js';

/** A game's model, but for its look and what follows from that. */
export interface Scene extends Omit<Model, Exclude<keyof Look, 'options'> | 'additions'> {
  additionsFor(look: Look): Model['additions'];
  hasFocus: boolean;
}

/** Shows a game that is being played, and tells eye and ear what has just happened in it. */
export class Presenter {
  readonly display: Display;

  readonly #host: ReactiveElement;
  readonly #announcer = new Announcer();
  readonly #finale: Finale;
  #arrival: Arrival;

  constructor(host: ReactiveElement, languages: Languages) {
    this.#host = host;
    this.display = new Display(host, languages);
    this.#finale = new Finale(host);
    whileConnected(host, (scope) => {
      // Someone who tabs into a message that is still fading in must see where they are.
      scope.listen<KeyboardEvent>(host, ['keydown'], ({ key }) => {
        if (key === 'Tab') this.#finale.stop();
      });
    });
  }

  /** Draws anew, and announces this. */
  note(news: Happening | string | null): void {
    const happening = typeof news === 'string' ? null : news;
    const isDealt = happening?.type === 'restart' || happening?.type === 'day';
    this.#arrival = isDealt ? 'dealt' : happening?.trail;
    this.#finale.stop();
    this.#announcer.note(news);
    this.#host.requestUpdate();
  }

  render(scene: Scene): TemplateResult {
    const { position, rules } = scene.match.game;
    const upTo = Math.max(
      AHEAD * Math.max(...position.cells),
      scene.panel === 'help' ? rules.goal : 0,
    );
    const look = this.display.look(scene.options, upTo);
    const model = { ...look, ...scene, additions: scene.additionsFor(look) };
    const message = messageOf(model);
    return gameView(model, message, this.#announcer.text(model, scene.hasFocus ? null : message));
  }

  rendered({ game, status }: Model['match']): void {
    const isNew = this.display.shown(game, this.#arrival);
    const hasJustEnded = isNew && typeof this.#arrival === 'object' && status !== 'playing';
    if (hasJustEnded) this.#finale.play(game, this.display.motion.unit);
  }
}
