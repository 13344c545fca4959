import { writeSite } from './write.js';

await writeSite();
console.log('The site is in site/. Upload that folder to any static host.');
