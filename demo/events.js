/** Each event that tells a host what has happened, with the fields of it that the log shows. */
export const EVENT_FIELDS = {
  move: ['direction', 'moves'],
  undo: ['moves'],
  revive: ['moves'],
  restart: ['seed'],
  hint: ['direction'],
  score: ['score', 'delta'],
  win: ['score', 'replay'],
  lose: ['score', 'replay'],
  statechange: ['status'],
};
