import { settleRules } from '../../engine/rules.js';
import type { Block } from './block.js';
import { line, lines, notice, panel, select, toggle } from './controls.js';
import { __, Fragment, h } from './globals.js';
import { headingControl, languageControl, themeControl } from './look.js';

const { InspectorControls } = wp.blockEditor;

/** Why a table cannot use its first or last day, or null if it can. */
function dayProblem(block: Block, name: 'opens' | 'closes'): string | null {
  if (block.problem(name)) {
    return __(
      'This date cannot be read, or could mean two different days. Write it as year-month-day, such as 2027-01-31, with no time of day.',
      'game-2048-element',
    );
  }
  const [opens, closes] = [block.value('opens'), block.value('closes')];
  return name === 'closes' && opens && closes && closes < opens
    ? __('The last day is before the first day.', 'game-2048-element')
    : null;
}

const dayControl = (block: Block, name: 'opens' | 'closes', label: string, help: string): object =>
  line(block, name, label, { help, placeholder: 'YYYY-MM-DD', problem: dayProblem(block, name) });

const contestControls = (block: Block): object =>
  h(
    Fragment,
    null,
    select(block, 'players', __('Who can add a score', 'game-2048-element'), [
      ['', __('Everyone', 'game-2048-element')],
      ['signed-in', __('Signed-in users', 'game-2048-element')],
    ]),
    dayControl(
      block,
      'opens',
      __('First day', 'game-2048-element'),
      __('Leave it empty to start at once.', 'game-2048-element'),
    ),
    dayControl(
      block,
      'closes',
      __('Last day', 'game-2048-element'),
      __('Scores count until the end of this day. Leave it empty for no end.', 'game-2048-element'),
    ),
    toggle(block, 'contact', __('Ask for an e-mail address', 'game-2048-element'), {
      help: __(
        'Players can leave an address, so that you can reach the winner. Readers never see it. You find it under Tools, 2048 scores.',
        'game-2048-element',
      ),
    }),
    notice(
      'info',
      __(
        'The table keeps its rows when you change the skin, the texts or the dates. Changing the size, the winning tile, the seed, the period or who can add a score starts a new table.',
        'game-2048-element',
      ),
    ),
  );

/** The panel in the game's sidebar. */
export const tablePanel = (block: Block): object =>
  panel(
    __('Score table', 'game-2048-element'),
    false,
    select(
      block,
      'scores',
      __('Period', 'game-2048-element'),
      [
        ['', __('No table', 'game-2048-element')],
        ['day', __('Each day', 'game-2048-element')],
        ['week', __('Each week', 'game-2048-element')],
        ['month', __('Each month', 'game-2048-element')],
        ['all', __('All time', 'game-2048-element')],
      ],
      __('How often the ranking starts afresh.', 'game-2048-element'),
    ),
    block.value('scores') && contestControls(block),
  );

/** What a table's scores have in common, as `read_kind` in PHP has it. Null if there is no table. */
function kindOf(block: Block): string | null {
  if (!block.value('scores')) return null;
  const rules = settleRules({
    rows: block.value('rows'),
    columns: block.value('columns'),
    goal: block.value('goal'),
    fours: block.value('fours'),
    start: block.value('start'),
  });
  return JSON.stringify([
    rules,
    block.value('seed'),
    block.value('scores'),
    block.value('players'),
  ]);
}

/** Tells above the game what saving the post will do to its table. */
export function TableNotice({ block }: { block: Block }): object | null {
  const savedPost = wp.data.useSelect(
    (select) => select('core/editor')?.getCurrentPost().content,
    [],
  );
  const kind = kindOf(block);
  // This is the kind as it was when the block was opened, or when the post was last saved.
  const savedKind = wp.element.useMemo(() => kind, [savedPost]);

  if (!kind) return null;
  if (dayProblem(block, 'opens') ?? dayProblem(block, 'closes') ?? block.problem('timezone')) {
    return notice(
      'warning',
      __(
        "The score table cannot use this block's dates or time zone. Until you correct them, a new table is not shown, and a running one keeps its earlier settings.",
        'game-2048-element',
      ),
    );
  }
  if (savedKind && savedKind !== kind) {
    return notice(
      'warning',
      __(
        'Saving will replace the score table, because you changed the rules, the seed, the period or who can add a score. The earlier rows stay under Tools, 2048 scores, and return if you change it back.',
        'game-2048-element',
      ),
    );
  }
  return notice('info', __('Readers see a score table under this game.', 'game-2048-element'));
}

const tableControl = (block: Block): object =>
  select(
    block,
    'table',
    __('Table', 'game-2048-element'),
    [['', __('Choose a table', 'game-2048-element')], ...game2048Site.tables],
    __(
      'This block only shows the table. Readers add their scores in the post with its game. A table is listed here once that post is saved.',
      'game-2048-element',
    ),
  );

/** The block that shows a table elsewhere. It has no preview, because that would ask the server at each key press. */
export const scoresBlock = (block: Block): object[] => [
  h(
    InspectorControls,
    null,
    panel(
      __('Look', 'game-2048-element'),
      true,
      headingControl(block),
      themeControl(block),
      languageControl(block),
      lines(block, 'palette', __('Palette', 'game-2048-element'), { dir: 'ltr' }),
    ),
  ),
  h('div', { style: { padding: 16, border: '1px solid' } }, tableControl(block)),
];
