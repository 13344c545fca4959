const WEBDRIVER_KEYS = {
  Tab: '\uE004',
  Enter: '\uE007',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  End: '\uE010',
  Home: '\uE011',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Meta: '\uE03D',
};

export function toWebDriver(steps) {
  const actions = steps.map(([type, value]) => {
    if (type === 'pointerMove') return { type, x: value[0], y: value[1], duration: 0 };
    return type.startsWith('key')
      ? { type, value: WEBDRIVER_KEYS[value] ?? value }
      : { type, button: 0 };
  });
  const type = steps[0][0].startsWith('key') ? 'key' : 'pointer';
  return { actions: [{ type, id: type, actions }] };
}

const PUPPETEER_STEPS = {
  keyDown: (page, key) => page.keyboard.down(key),
  keyUp: (page, key) => page.keyboard.up(key),
  pointerMove: (page, [x, y]) => page.mouse.move(x, y),
  pointerDown: (page) => page.mouse.down(),
  pointerUp: (page) => page.mouse.up(),
};

/** The test command `input`: a list of real key steps or of real mouse steps, in any engine. */
export const inputPlugin = () => ({
  name: 'input',
  async executeCommand({ command, payload, session: { browser, id } }) {
    if (command !== 'input') return undefined;
    if (browser.type === 'webkit') await browser.call('POST', '/actions', toWebDriver(payload));
    else
      for (const [type, value] of payload) await PUPPETEER_STEPS[type](browser.getPage(id), value);
    return true;
  },
});
