import { TOKEN_HEADER, type TableAnswer } from './protocol.js';

const PATIENCE_MILLISECONDS = 10_000;

/** The statuses with which a server turns down a game itself, so that a retry is no use. */
const FINAL = [403, 409, 413, 422];

export interface Failure {
  ok: false;
  /** Missing if the table's server did not answer. */
  reason?: string;
  message?: string;
  isFinal: boolean;
}

interface Question {
  method?: 'POST' | 'DELETE';
  token?: string;
  day?: string;
  body?: object;
}

/** Never throws. */
export async function ask(src: string, question: Question): Promise<TableAnswer | Failure> {
  const { method, token, day, body } = question;
  try {
    const address = new URL(src);
    if (day) address.searchParams.set('day', day);
    const response = await fetch(address, {
      method,
      headers: {
        ...(token && { [TOKEN_HEADER]: token }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
      cache: 'no-store',
    });
    const answer = (await response.json()) as TableAnswer | Failure;
    if (answer.ok === false) return { ...answer, isFinal: FINAL.includes(response.status) };
    if (answer.rules && Array.isArray(answer.top)) return answer;
  } catch {
    // No connection, a proxy's error page, or a hotel's sign-in page.
  }
  return { ok: false, isFinal: false };
}
