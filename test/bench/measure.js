import { setTimeout as sleep } from 'node:timers/promises';
import { metrics } from '../tooling/counters.js';

const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
export const each = (names, measure) =>
  Object.fromEntries(names.map((name) => [name, () => measure(name)]));

export async function pressKeys(page, count, pause = 200) {
  for (let index = 0; index < count; index++)
    await Promise.all([page.keyboard.press(KEYS[index % 4]), sleep(pause)]);
}

export async function millisecondsDuring(devtools, times, action) {
  const before = await metrics(devtools);
  await action();
  const after = await metrics(devtools);
  const spent = (name) => ((after[`${name}Duration`] - before[`${name}Duration`]) * 1000) / times;
  return {
    ms: spent('Task'),
    script: spent('Script'),
    style: spent('RecalcStyle'),
    layout: spent('Layout'),
  };
}

export async function keyCost(page, devtools) {
  await pressKeys(page, 12);
  return millisecondsDuring(devtools, 32, () => pressKeys(page, 32));
}
