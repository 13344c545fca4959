import { snippets } from './snippets.js';

const OPTIONS = ['seed', 'sound', 'rows', 'columns', 'goal', 'theme', 'lang'];
const SIDES = [3, 4, 5, 6, 7, 8];
const GOALS = Array.from({ length: 15 }, (_, index) => 8 << index);

const game = document.querySelector('game-2048');
const form = document.getElementById('builder');
const fields = form.elements;
const copied = document.getElementById('copied');

/** The default has an empty value, which keeps it out of the snippet. */
function offer(select, numbers, usual) {
  for (const number of numbers) {
    const isUsual = number === usual;
    select.add(new Option(number, isUsual ? '' : number, isUsual, isUsual));
  }
}

function showSnippet() {
  const chosen = OPTIONS.map((name) => [name, fields[name].value.trim()]).filter(
    ([, value]) => value,
  );
  const route = fields.route.value;
  fields.snippet.value = snippets[route](Object.fromEntries(chosen), fields.folder.value);
  for (const node of form.querySelectorAll('[data-route]')) {
    node.hidden = !node.dataset.route.split(' ').includes(route);
  }
  copied.textContent = '';
}

form.addEventListener('input', ({ target: { name, value } }) => {
  if (OPTIONS.includes(name)) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
  showSnippet();
});
form.addEventListener('submit', (event) => event.preventDefault());

document.getElementById('copy').addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(fields.snippet.value);
    copied.textContent = 'Copied.';
  } catch {
    fields.snippet.select();
    copied.textContent = 'The browser would not copy it. It is selected, for you to copy.';
  }
});

offer(fields.rows, SIDES, 4);
offer(fields.columns, SIDES, 4);
offer(fields.goal, GOALS, 2048);
showSnippet();
