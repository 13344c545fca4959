// The block in the editor: its controls, and a preview. PHP renders it for readers.

interface Attributes {
  seed?: string;
  sound?: boolean;
  rows?: number;
  columns?: number;
  goal?: string;
  theme?: string;
  lang?: string;
}

interface EditProps {
  attributes: Attributes;
  setAttributes: (changed: Attributes) => void;
}

const { createElement: h, useEffect, useRef } = wp.element;
const { PanelBody, RangeControl, SelectControl, TextControl, ToggleControl } = wp.components;

// WordPress filters an Author's block attributes as HTML, so the seed is stored escaped.
const escapeSeed = (seed: string): string =>
  seed.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const unescapeSeed = (stored = ''): string =>
  stored.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

const GOALS = [...Array<unknown>(15)].map((_, index) => `${8 << index}`);

function Preview({ attributes }: Pick<EditProps, 'attributes'>): object {
  const holder = useRef<HTMLElement>(null);
  useEffect(() => {
    // Made in this document, because the editor may draw the post in an iframe without the script.
    const game = document.createElement('game-2048');
    const options = { ...attributes, seed: unescapeSeed(attributes.seed), storage: 'off' };
    for (const [name, value] of Object.entries(options)) {
      if (value !== undefined) game.setAttribute(name, `${value}`);
    }
    // So that clicks select the block, and arrows move the editor's caret.
    game.inert = true;
    game.style.margin = 'auto';
    holder.current?.append(game);
    return (): void => game.remove();
  }, [attributes]);
  return h('div', { ref: holder });
}

function Settings({ attributes, setAttributes }: EditProps): object {
  const {
    seed,
    sound = false,
    rows = 4,
    columns = 4,
    goal = '2048',
    theme = 'light',
    lang = '',
  } = attributes;
  const control = (type: object, name: keyof Attributes, label: string, props: object): object =>
    h(type, {
      label,
      onChange: (value: unknown) => setAttributes({ [name]: value === '' ? undefined : value }),
      ...props,
    });
  const choices = (labels: Record<string, string>): object[] =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));

  return h(
    PanelBody,
    { title: 'Game' },
    control(TextControl, 'seed', 'Seed', {
      value: unescapeSeed(seed),
      maxLength: 256,
      help: 'Any text gives all readers the same game. "daily" gives a new one each day. Empty is random.',
      onChange: (text: string) => setAttributes({ seed: escapeSeed(text) || undefined }),
    }),
    control(ToggleControl, 'sound', 'Sound', { checked: sound }),
    control(RangeControl, 'rows', 'Rows', { value: rows, min: 3, max: 8 }),
    control(RangeControl, 'columns', 'Columns', { value: columns, min: 3, max: 8 }),
    control(SelectControl, 'goal', 'Winning tile', {
      value: goal,
      options: GOALS.map((value) => ({ value, label: value })),
    }),
    control(SelectControl, 'theme', 'Theme', {
      value: theme,
      options: choices({ light: 'Light', dark: 'Dark', auto: "The reader's system" }),
    }),
    control(SelectControl, 'lang', 'Language', {
      value: lang,
      options: choices({ '': 'As the site', en: 'English', zh: '简体中文' }),
    }),
  );
}

wp.blocks.registerBlockType('game-2048/game', {
  edit: (props: EditProps) =>
    h(
      'div',
      wp.blockEditor.useBlockProps(),
      h(wp.blockEditor.InspectorControls, null, h(Settings, props)),
      h(Preview, { attributes: props.attributes }),
    ),
  save: () => null,
});
