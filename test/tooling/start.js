import { serve } from './serve.js';

const files = { '/': '<meta http-equiv="refresh" content="0; url=demo/">' };
// The same port each time if it is free, because saved games belong to an address.
const { url } = await serve(files, { port: Number(process.env.PORT ?? 8000) }).catch(() =>
  serve(files),
);
console.log(`The demo is at ${url}demo/ (Ctrl+C stops it).`);
