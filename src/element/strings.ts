import { warn } from './options.js';

const english = {
  title: '2048',
  score: 'Score',
  best: 'Best',
  newGame: 'New game',
  undo: 'Undo',
  help: 'Help',
  sound: 'Sound',
  hint: 'Swipe, or click and use the arrow keys',
  rules:
    'Slide the tiles with a swipe, the arrow keys or WASD. Equal tiles merge. Make {goal} to win.',
  undoRules: 'Undo (Ctrl/Cmd+Z) takes back one move.',
  arrows: 'Arrow buttons',
  close: 'Close',
  confirm: 'Really start over?',
  cancel: 'Cancel',
  win: 'You win!',
  lose: 'Game over',
  winAndLose: 'You win! But no moves are left.',
  finalScore: 'Final score: {score}',
  keepPlaying: 'Keep playing',
  revive: 'Revive',
  reviveRules: 'Revive takes a lost game back two moves.',
  board: 'Board',
  empty: 'empty',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
  merged: 'Made {tiles}. Score {score}.',
  spawned: 'New {tile} in row {row}, column {column}.',
  blocked: 'Nothing moves.',
  undone: 'Taken back. Score {score}.',
};

/** Every text that the game shows or announces. A word in braces is filled in. */
export type Strings = typeof english;

const chinese: Strings = {
  title: '2048小游戏',
  score: '分数',
  best: '最高分',
  newGame: '新游戏',
  undo: '退一步',
  help: '帮助',
  sound: '声音',
  hint: '滑动，或点击后用方向键',
  rules: '滑动，或用方向键、WASD 移动方块。相同的方块会合并，合出 {goal} 就赢了。',
  undoRules: '退一步（Ctrl/Cmd+Z）可撤回一步。',
  arrows: '方向按钮',
  close: '关闭',
  confirm: '要重新开始吗？',
  cancel: '取消',
  win: '你赢了！',
  lose: '游戏结束',
  winAndLose: '你赢了！但已无法移动。',
  finalScore: '最终分数：{score}',
  keepPlaying: '继续游戏',
  revive: '起死回生',
  reviveRules: '输了可用起死回生退回两步。',
  board: '棋盘',
  empty: '空',
  up: '上',
  right: '右',
  down: '下',
  left: '左',
  merged: '合出 {tiles}。分数 {score}。',
  spawned: '新的 {tile} 在第 {row} 行第 {column} 列。',
  blocked: '无法移动。',
  undone: '已退回。分数 {score}。',
};

/** Gives a text, with its words in braces filled in. */
export type Translate = (key: keyof Strings, values?: Record<string, string | number>) => string;

/** Whether the nearest `lang` is Chinese. Only Chromium's :lang() would see through shadow roots. */
export function isChinese(element: Element): boolean {
  const nearest = element.closest<HTMLElement>('[lang]');
  const root = element.getRootNode();
  // The pattern forgives curly quotes and zh_CN.
  if (nearest) return /^\W*zh(?![a-z])/i.test(nearest.lang);
  return root instanceof ShadowRoot && isChinese(root.host);
}

export function translator(inChinese: boolean, overrides: Partial<Strings>): Translate {
  const builtIn = inChinese ? chinese : english;
  return (key, values) => {
    const text = overrides[key] ?? builtIn[key];
    return values
      ? text.replace(/{(\w+)}/g, (word, name: string) =>
          Object.hasOwn(values, name) ? `${values[name]}` : word,
        )
      : text;
  };
}

/** Keeps the usable texts of a host's `strings`, and warns of the others. */
export function readStrings(input: unknown): Partial<Strings> {
  const isObject = typeof (input ?? {}) === 'object';
  const entries = isObject ? Object.entries(input ?? {}) : [];
  const usable = entries.filter(([key, text]) => key in english && typeof text === 'string');
  const unusable = entries
    .filter((entry) => !usable.includes(entry))
    .map(([key]) => `strings.${key}`);
  if (!isObject || unusable.length) {
    const keys = Object.keys(english).join(', ');
    warn(
      `Cannot read ${unusable.join(', ') || 'strings'}. Use an object with text for any of ${keys}.`,
    );
  }
  return Object.fromEntries(usable);
}
