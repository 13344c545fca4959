import { player } from './player.js';
import { TOKEN_HEADER } from './token.js';

const PATIENCE_SECONDS = 10;

/** The statuses with which the server turns down an entry itself, so that a retry is no use. */
const FINAL = [409, 413, 422];

const failure = (message) => ({ ok: false, message, isFinal: false });

/** Gives the server's answer, or `{ ok: false, message, isFinal }`. Never throws. */
async function ask(address, { headers, ...options } = {}) {
  const { token } = player;
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  let response;
  try {
    headers = { ...headers, ...(token && { [TOKEN_HEADER]: token }) };
    response = await fetch(address, { ...options, headers, signal });
    const answer = await response.json();
    if (typeof answer.ok === 'boolean') {
      return { ...answer, isFinal: FINAL.includes(response.status) };
    }
  } catch {
    if (signal.aborted) return failure(`The server did not answer in ${PATIENCE_SECONDS} seconds.`);
    if (!response) return failure('The server cannot be reached.');
  }
  // A proxy's error page, or a hotel's sign-in page.
  return failure(`The answer was not the leaderboard's (HTTP ${response.status}).`);
}

// The addresses are relative, so that a proxy can put the page in any folder.
export const fetchStandings = (day) => ask(`scores?${new URLSearchParams({ day })}`);

export function sendEntry({ name, day, replay }) {
  player.ensureToken();
  return ask('scores', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name, day, replay }),
  });
}
