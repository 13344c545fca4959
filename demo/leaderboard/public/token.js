// The secret that a player's rows belong to. The page makes it, so that it is the same at a retry
// whose first answer was lost. The server uses this file too.

export const TOKEN_HEADER = 'player-token';

export const isToken = (value) => typeof value === 'string' && /^[\w-]{32,128}$/.test(value);

/** Not `randomUUID`, which plain http does not have. */
export function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
