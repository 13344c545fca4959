/** Each event that tells a host what has happened, with the fields of it that the log shows. */
export const EVENT_FIELDS: Record<string, string[]> = {
  move: ['direction', 'moves'],
  undo: ['moves'],
  revive: ['moves'],
  restart: ['seed'],
  hint: ['direction'],
  score: ['score', 'delta'],
  win: ['score', 'replay'],
  lose: ['score', 'replay'],
  share: ['text'],
  statechange: ['status'],
};
