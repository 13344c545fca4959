// Sidebar controls, each bound to one attribute. `props` add to what a control is given, or replace it.
import type { Block, Name, Value } from './block.js';
import { __, h } from './globals.js';

const { Button, Notice, PanelBody, RangeControl, SelectControl } = wp.components;
const { TextControl, TextareaControl, ToggleControl } = wp.components;

// Newer versions of WordPress warn if these props are missing, and older ones if they are there.
const NEW_MARGIN = game2048Site.hasNewControls ? { __nextHasNoMarginBottom: true } : {};
const NEW_SIZE = game2048Site.hasNewControls ? { __next40pxDefaultSize: true } : {};

const LIMITS = [1, 2, 3, 5, 10];

type Control = (block: Block, name: Name, label: string, props?: object) => object;
export type Choices = [value: string, label: string][];

export const panel = (title: string, initialOpen: boolean, ...content: unknown[]): object =>
  h(PanelBody, { title, initialOpen }, ...content);

export const button = (props: object, ...content: unknown[]): object =>
  h(Button, { ...NEW_SIZE, variant: 'secondary', ...props }, ...content);

export const notice = (status: 'info' | 'warning', text: string, actions: object[] = []): object =>
  h(
    'div',
    { style: { margin: '8px 0 16px', overflowWrap: 'anywhere' } },
    h(Notice, { status, actions, isDismissible: false }, text),
  );

function bound(type: object, block: Block, name: Name, props: object): object {
  const onChange = (value: Value): void => block.set({ [name]: value });
  return h(type, { ...NEW_MARGIN, onChange, ...props });
}

/** A field keeps what was typed. If that cannot be read, `props.problem` or the game's reason stands under it. */
function typed(type: object, block: Block, name: Name, given: object): object {
  const { problem = block.problem(name), ...props } = given as { problem?: string | null };
  const field = bound(type, block, name, { value: block.text(name) ?? '', ...props });
  return h('div', { style: { marginBottom: 16 } }, field, problem && notice('warning', problem));
}

export const line: Control = (block, name, label, props) =>
  typed(TextControl, block, name, { ...NEW_SIZE, label, ...props });

export const lines: Control = (block, name, label, props) =>
  typed(TextareaControl, block, name, { label, rows: 3, ...props });

export const toggle: Control = (block, name, label, props) =>
  bound(ToggleControl, block, name, { label, checked: !!block.value(name), ...props });

export const side: Control = (block, name, label) =>
  bound(RangeControl, block, name, {
    ...NEW_SIZE,
    label,
    value: block.value(name),
    min: 3,
    max: 8,
  });

export function select(
  block: Block,
  name: Name,
  label: string,
  choices: Choices,
  help?: string,
): object {
  const value = `${block.value(name) as string | number}`;
  const options = choices.map(([value, label]) => ({ value, label }));
  // A value that was written in the code editor may not be among the choices.
  if (!options.some((option) => option.value === value)) options.push({ value, label: value });
  return bound(SelectControl, block, name, { ...NEW_SIZE, label, help, value, options });
}

/** A drop-down list that is not bound to an attribute. */
export const chooser = (props: object): object =>
  h(SelectControl, { ...NEW_MARGIN, ...NEW_SIZE, ...props });

export function limit(block: Block, name: Name, label: string, help?: string): object {
  const choices: Choices = [
    ['0', __('None', 'game-2048-element')],
    ...LIMITS.map((count): Choices[number] => [`${count}`, `${count}`]),
    ['Infinity', __('No limit', 'game-2048-element')],
  ];
  return select(block, name, label, choices, help);
}
