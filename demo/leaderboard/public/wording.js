export const number = (value) => value.toLocaleString('en');

export const nameOf = ({ name }) => name || 'Anonymous';

export const rankLine = ({ you, players }) =>
  `Your rank is ${number(you.rank)} of ${number(players)}, with ${number(you.score)} points.`;

/** How the sending of a game went. `shownDay` needs no mention. */
export function outcomeLine({ state, entry, answer }, shownDay) {
  const isShown = entry.day === shownDay;
  const points = `${number(entry.score)} points${isShown ? '' : ` of ${entry.day}`}`;
  if (state === 'sending') return `Sending ${points}…`;
  if (state === 'failed') return `Sending ${points} failed. ${answer.message}`;
  if (state === 'refused') return `Your ${points} were refused. ${answer.message}`;
  if (!isShown) return `Your ${points} were sent. ${rankLine(answer)}`;
  return answer.you.score > entry.score ? 'An earlier game was better.' : '';
}
