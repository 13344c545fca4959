import type { Store } from './store.js';

/** What a player turns on or off once for the whole site. */
export type Preference = 'sound' | 'arrows';

/** Null if the player has not chosen. */
export function readPreference(store: Store, name: Preference): boolean | null {
  const text = store.read(name);
  return text === 'on' || text === 'off' ? text === 'on' : null;
}

export function writePreference(store: Store, name: Preference, isOn: boolean): void {
  store.write(name, isOn ? 'on' : 'off');
}
