import type { RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { Refusal } from './refusal.js';

/** Some proxies forward `address:port`, with another port each time. */
const withoutPort = (address: string): string =>
  /^\[(.+)\](?::\d+)?$/.exec(address)?.[1] ?? address.replace(/^([\d.]+):\d+$/, '$1');

export const perMinute = (limit: number): RequestHandler =>
  rateLimit({
    limit,
    windowMs: 60_000,
    standardHeaders: true,
    legacyHeaders: false,
    keyGenerator: ({ ip = '' }) => ipKeyGenerator(withoutPort(ip)),
    handler(_request, response) {
      const message = `Your address has made over ${limit} such requests in a minute. Wait ${response.get('retry-after')} s.`;
      throw new Refusal(429, 'too-many-requests', message);
    },
  });

/** Says once that a proxy seems to stand in front which PROXIES does not count. */
export function warnOfProxy(proxies: number): RequestHandler {
  let isToWarn = proxies === 0;
  return ({ headers }, _response, next) => {
    if (isToWarn && (headers['x-forwarded-for'] || headers.forwarded)) {
      isToWarn = false;
      console.warn(
        'A request came through a proxy, so all players share one rate limit. Set PROXIES.',
      );
    }
    next();
  };
}
