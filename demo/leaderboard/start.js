// The leaderboard, run from this repository. Its source is src/leaderboard.
import { fileURLToPath } from 'node:url';

// The dot keeps the folder from static servers that are pointed at demo/.
process.env.DATABASE ||= fileURLToPath(new URL('.data/scores.sqlite', import.meta.url));
await import('../../dist/leaderboard.js');
