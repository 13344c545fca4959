import type { Appearance } from '../../element/view/model.js';
import type { ScoresEvent } from './next-state.js';
import type { State } from './state.js';

/** All that a score table's templates are given. */
export interface ScoresModel extends Pick<Appearance, 'options' | 'translator'> {
  state: State;
  dispatch: (event: ScoresEvent) => void;
  /** The game's custom properties and the palette, as the text of a `style`. */
  style: string;
}
