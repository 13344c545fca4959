import { readName } from './name.js';
import { player } from './player.js';

/** Runs the form that asks for the name. Gives the function that puts the remembered one in. */
export function askForName(form, onSaved) {
  const field = form.elements.player;
  const remark = form.querySelector('#remark');

  function say(text, isProblem = false) {
    remark.textContent = text;
    field.setAttribute('aria-invalid', isProblem);
  }

  function reset() {
    field.value = player.name;
    say('');
  }

  field.addEventListener('input', () => say(''));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const naming = readName(field.value);
    if (!naming.ok) return say(naming.message, true);
    player.name = naming.name;
    reset();
    say('Name saved.');
    onSaved();
  });
  reset();
  return reset;
}
