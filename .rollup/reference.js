// Writes the reference in docs/api.md from the manifest: `npm run reference`.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const PAGE = 'docs/api.md';
const GENERATED = /(?<=<!-- reference -->\n).*(?=<!-- \/reference -->)/s;

const KINDS = {
  Attributes: ({ attributes }) => attributes,
  'Read-only properties': ({ members, attributes }) =>
    members.filter(
      ({ kind, name }) => kind === 'field' && !attributes.some((a) => a.name === name),
    ),
  Methods: ({ members }) => members.filter(({ kind }) => kind === 'method'),
  Events: ({ events }) => events,
  Slots: ({ slots }) => slots,
  Parts: ({ cssParts }) => cssParts,
  'Custom properties': ({ cssProperties }) => cssProperties,
};

function nameOf({ name, kind, parameters = [], static: isStatic }) {
  const call = kind === 'method' ? `(${parameters.map((each) => each.name).join(', ')})` : '';
  return `\`${isStatic ? 'Game2048.' : ''}${name}${call}\``;
}

const rowOf = (item) => `| ${nameOf(item)} | ${item.description.replaceAll('\n', ' ')} |`;

/** Entries that another tag shares with the game are listed by name, without their description. */
function section(title, items, ofGame) {
  const isShared = (item) =>
    ofGame.some((other) => other.name === item.name && other.description === item.description);
  const shared = items.filter(isShared).map(nameOf);
  const rows = items.filter((item) => !isShared(item)).map(rowOf);
  const blocks = [
    rows.length && ['| Name | Description |', '| --- | --- |', ...rows].join('\n'),
    shared.length && `These work as they do in the game: ${shared.join(', ')}.`,
  ].filter(Boolean);
  return blocks.length ? `### ${title}\n\n${blocks.join('\n\n')}\n\n` : '';
}

/** The page, with its reference as the built manifest has it. */
export function referencePage() {
  const { modules } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));
  const elements = modules.flatMap(({ declarations }) => declarations);
  const [game] = elements;
  const chapters = elements.map((element) => {
    const sections = Object.entries(KINDS).map(([title, itemsOf]) =>
      section(title, itemsOf(element) ?? [], element === game ? [] : itemsOf(game)),
    );
    return `## \`<${element.tagName}>\`\n\n${sections.join('')}`;
  });
  return readFileSync(PAGE, 'utf8').replace(
    GENERATED,
    () => `<!-- prettier-ignore-start -->\n\n${chapters.join('')}<!-- prettier-ignore-end -->\n`,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, referencePage());
