import { nameOf, number } from './wording.js';

const template = document.querySelector('#row');

function rowFor(entry, watch) {
  const row = template.content.firstElementChild.cloneNode(true);
  row.classList.toggle('own', entry.isYou);
  row.querySelector('.rank').textContent = number(entry.rank);
  // A name is only ever set as text.
  row.querySelector('.name').textContent = nameOf(entry);
  row.querySelector('.you').hidden = !entry.isYou;
  row.querySelector('.score').textContent = number(entry.score);
  row.querySelector('.moves').textContent = number(entry.moves);
  const button = row.querySelector('button');
  button.setAttribute('aria-label', `Watch the game of ${nameOf(entry)}, rank ${entry.rank}`);
  button.addEventListener('click', () => watch(entry));
  return row;
}

/** Gives the function that draws standings: the top, and under it the player's row if it is lower. */
export function rowsOf(table, watch) {
  let drawn;
  return ({ top, you }) => {
    // Drawing the same rows anew would take the focus from their buttons.
    const content = JSON.stringify([top, you]);
    if (content === drawn) return;
    drawn = content;
    const below = you && !top.some(({ isYou }) => isYou) ? [you] : [];
    table.tBodies[0].replaceChildren(...top.map((entry) => rowFor(entry, watch)));
    table.tFoot.replaceChildren(...below.map((entry) => rowFor(entry, watch)));
    table.hidden = !top.length;
  };
}
