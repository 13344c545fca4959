import type { AddressInfo } from 'node:net';
import { serveDemo } from './server.js';
import { writeSite } from './site/write.js';

await writeSite();

// Saved games belong to an address, so use the same port each time if it is free.
const server = await serveDemo(Number(process.env.PORT ?? 8000)).catch(() => serveDemo(0));
const { port } = server.address() as AddressInfo;
console.log(`The demo is at http://127.0.0.1:${port}/demo/ (Ctrl+C stops it).`);
