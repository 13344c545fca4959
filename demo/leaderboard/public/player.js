import { recall, remember } from './memory.js';
import { readName } from './name.js';
import { isToken, newToken } from './token.js';

/** Whoever uses this browser. Someone who only looks at the table gets no token. */
export const player = {
  get name() {
    return readName(recall('name')).name ?? '';
  },
  set name(name) {
    remember('name', name);
  },

  get token() {
    const token = recall('token');
    return isToken(token) ? token : null;
  },
  ensureToken() {
    if (!this.token) remember('token', newToken());
  },
};
