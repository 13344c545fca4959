// The thumbnails of a game's pictures, each with its name and buttons that move or remove it.
import { byId } from '../element.js';
import type { Choices } from './choices.js';
import type { Game } from './game.js';
import { messageNode } from './messages.js';
import { choicesOfFaces, facesOf, type Face } from './pictures.js';

const list = byId('picture-list');
const status = byId('pictures-status');

const tileAt = (index: number): number => 2 ** (index + 1);
const buttonIn = (card: Element, action: string): HTMLButtonElement =>
  card.querySelector(`[data-action=${action}]`)!;

function newCard(index: number): Node {
  const card = document.importNode((byId('picture') as HTMLTemplateElement).content, true);
  for (const node of card.querySelectorAll('[aria-label]')) {
    node.setAttribute(
      'aria-label',
      node.getAttribute('aria-label')!.replace('#', `${tileAt(index)}`),
    );
  }
  card.querySelector('b')!.textContent = `${tileAt(index)}`;
  return card;
}

export class PictureList {
  /** Every tile that has a picture or a name. The names may go on past the last picture. */
  #faces: Face[] = [];
  readonly #choose: (changes: Choices) => void;

  /** `type` takes a change from the keyboard, and `choose` one that Back should undo. */
  constructor(type: (changes: Choices) => void, choose: (changes: Choices) => void) {
    this.#choose = choose;
    const indexOf = (node: Element): number => [...list.children].indexOf(node.closest('li')!);
    list.addEventListener('input', (event) => {
      event.stopPropagation();
      const input = event.target as HTMLInputElement;
      this.#faces[indexOf(input)].name = input.value;
      type({ labels: choicesOfFaces(this.#faces).labels });
    });
    list.addEventListener('click', ({ target }) => {
      const button = (target as Element).closest('button');
      if (button?.dataset.action === 'remove') this.#remove(indexOf(button));
      else if (button) this.#move(indexOf(button), button.dataset.action!);
    });
  }

  /** Cards are updated in place, so that a field keeps its focus while its author types. */
  show({ values, palette }: Game): void {
    this.#faces = facesOf(values);
    const count = this.#faces.map(({ picture }) => !!picture).lastIndexOf(true) + 1;
    while (list.children.length > count) list.lastElementChild!.remove();
    while (list.children.length < count) list.append(newCard(list.children.length));
    [...list.children].forEach((card, index) => {
      const { picture, name } = this.#faces[index];
      const image = card.querySelector('img')!;
      image.hidden = !picture;
      if (picture && image.getAttribute('src') !== picture) image.src = picture;
      image.parentElement!.style.backgroundColor = palette[`tile-${tileAt(index)}`] ?? '';
      const input = card.querySelector('input')!;
      if (input.value.trim().replace(/\s+/g, ' ') !== name) input.value = name;
      buttonIn(card, 'earlier').disabled = index === 0;
      buttonIn(card, 'later').disabled = index === count - 1;
    });
    const pictures = this.#faces.filter(({ picture }) => picture).length;
    byId('pictures').hidden = !count;
    byId('picture-count').textContent = pictures === 1 ? '1 picture' : `${pictures} pictures`;
    this.#showGap(tileAt(count - 1), values.goal);
  }

  /** Says so if the pictures end before the goal. */
  #showGap(last: number, goal: number): void {
    const text = `The pictures end at tile ${last}, and a win takes tile ${goal}.`;
    const run = (): void => this.#choose({ goal: `${last}` });
    const action = last >= 8 ? { label: 'Make the last picture the goal', run } : undefined;
    byId('picture-gap').replaceChildren(...(last < goal ? [messageNode(text, action)] : []));
  }

  #move(from: number, action: string): void {
    const to = action === 'earlier' ? from - 1 : from + 1;
    const faces = [...this.#faces];
    [faces[from], faces[to]] = [faces[to], faces[from]];
    this.#choose(choicesOfFaces(faces));
    status.textContent = `${faces[to].name || 'The picture'} is now on tile ${tileAt(to)}.`;
    // The focus follows the picture, so that the same key moves it further.
    const card = list.children[to] ?? list.lastElementChild;
    const same = buttonIn(card, action);
    (same.disabled ? card.querySelector<HTMLElement>('button:enabled')! : same).focus();
  }

  #remove(index: number): void {
    const { name } = this.#faces[index];
    this.#choose(choicesOfFaces(this.#faces.filter((_, other) => other !== index)));
    status.textContent = `${name || 'The picture'} is removed. Your browser's Back button restores it.`;
    const next = list.children[index] ?? list.lastElementChild;
    (next ? buttonIn(next, 'remove') : byId('choose-pictures')).focus();
  }
}
