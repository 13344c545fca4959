// Runs the score server from this repository. Its source is in src/leaderboard.
import { fileURLToPath } from 'node:url';

// The folder's name begins with a dot, so that a static server for demo/ does not serve the database.
process.env.DATABASE ||= fileURLToPath(new URL('.data/scores.sqlite', import.meta.url));
await import('../../dist/leaderboard.js');
