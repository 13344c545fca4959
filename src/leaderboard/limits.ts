import type { RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { Refusal } from './refusal.js';

/** Some proxies forward `address:port`, and the port changes with every connection. */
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

/** By default, only a proxy on this machine is believed, and only about the address that it saw. */
export const isLocalProxy = (address: string, hop: number): boolean =>
  hop === 0 && /^((::ffff:)?127\.|::1$)/.test(address);

/** Warns once if requests come through a proxy that the server does not trust to name the player. */
export function warnOfProxy(): RequestHandler {
  let hasWarned = false;
  return ({ headers, ips }, _response, next) => {
    if (!hasWarned && !ips.length && (headers['x-forwarded-for'] || headers.forwarded)) {
      hasWarned = true;
      console.warn(
        'A request came through a proxy, so all players share one rate limit. Set PROXIES, and let the proxy send X-Forwarded-For.',
      );
    }
    next();
  };
}
