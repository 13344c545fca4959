import type { ErrorRequestHandler } from 'express';

/** A request that is turned down: `reason` is for programs, and `message` for the player. */
export class Refusal extends Error {
  readonly status: number;
  readonly reason: string;

  constructor(status: number, reason: string, message: string) {
    super(message);
    this.status = status;
    this.reason = reason;
  }
}

type Thrown = Error & { type?: string; limit?: number; status?: number; code?: string };

/** Turns an error of Express or SQLite into a refusal, and logs it if it is the server's fault. */
function refusalFor(error: Thrown): Refusal {
  if (error instanceof Refusal) return error;
  const { type, status = 500, code } = error;
  if (type === 'entity.too.large') {
    return new Refusal(413, 'too-large', `The body is over ${error.limit} bytes.`);
  }
  if (type === 'entity.parse.failed') {
    return new Refusal(400, 'bad-body', 'The body is not a JSON object.');
  }
  if (status >= 400 && status < 500) {
    return new Refusal(status, 'bad-request', `The request is not valid: ${error.message}.`);
  }
  console.error(error);
  return code?.startsWith('SQLITE')
    ? new Refusal(503, 'database', 'The server cannot use its database just now.')
    : new Refusal(500, 'server-error', 'The server has a fault, which its log describes.');
}

export const answerWithRefusal: ErrorRequestHandler = (error: Thrown, _request, response, next) => {
  if (response.headersSent) return next(error);
  const { status, reason, message } = refusalFor(error);
  response.status(status).type('json').json({ ok: false, reason, message });
};
