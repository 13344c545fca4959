/** A request that is turned down: `reason` is for programs, and `message` for the player. */
export class Refusal extends Error {
  constructor(status, reason, message) {
    super(message);
    this.status = status;
    this.reason = reason;
  }
}

/** Puts what Express and SQLite throw into the same terms. */
function refusalFor(error) {
  if (error instanceof Refusal) return error;
  if (error.type === 'entity.too.large') {
    return new Refusal(413, 'too-large', `The body is over ${error.limit} bytes.`);
  }
  if (error.type === 'entity.parse.failed') {
    return new Refusal(400, 'bad-body', 'The body is not a JSON object.');
  }
  if (error.status >= 400 && error.status < 500 && error.expose) {
    return new Refusal(error.status, 'bad-request', `The request is not valid: ${error.message}.`);
  }
  console.error(error);
  return error.code?.startsWith('SQLITE')
    ? new Refusal(503, 'database', 'The server cannot use its database just now.')
    : new Refusal(500, 'server-error', 'The server has a fault, which its log describes.');
}

/** The error handler for Express, which knows one by its four parameters. */
export function answerWithRefusal(error, request, response, next) {
  if (response.headersSent) return next(error);
  const { status, reason, message } = refusalFor(error);
  response.status(status).type('json').json({ ok: false, reason, message });
}
