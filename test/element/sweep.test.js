// The one rule for layout: nothing overlaps, is cut off or falls under 9 px, in any box.
import { expect } from 'chai';
import '../../dist/game-2048-full.js';
import { sample } from '../tooling/sample.js';
import { SCENES, SIZES, VARIANTS } from '../tooling/scenes.js';
import { cutTexts, smallTexts } from './cut-text.js';
import { box, frame, open } from './driver.js';

const PIECES =
  '.title, .caption, .counter, .header button, .board, .with-tray .tray:not(.gone), .note';
const overlap = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.6;

function faultsOf(game) {
  const outer = box(game);
  const nameOf = (node) => node.part.value || node.className;
  const pieces = [...game.shadowRoot.querySelectorAll(PIECES)];
  const overlaps = pieces.flatMap((node, index) =>
    pieces
      .slice(index + 1)
      .filter((other) => overlap(box(node), box(other)))
      .map((other) => `${nameOf(node)} on ${nameOf(other)}`),
  );
  const outside = [...pieces, ...game.shadowRoot.querySelectorAll('.message')].filter((node) => {
    const { left, right, top, bottom } = box(node);
    return (
      Math.max(outer.left - left, right - outer.right, outer.top - top, bottom - outer.bottom) > 0.6
    );
  });
  return [
    ...overlaps,
    ...outside.map((node) => `${nameOf(node)} is outside`),
    ...cutTexts(game).map((text) => `"${text}" is cut`),
    ...smallTexts(game).map((text) => `"${text}" is small`),
  ];
}

describe('the layout holds', () => {
  for (const [variant, attributes] of sample(Object.entries(VARIANTS), 3)) {
    it(`with ${variant}`, async function () {
      this.timeout(120_000);
      const faults = [];
      for (const [scene, { start, act }] of Object.entries(SCENES)) {
        const game = await open({
          ...attributes,
          start: start(attributes),
          style: '--game-2048-duration: 0s; max-width: none',
        });
        await act(game);
        for (const [width, height] of sample(SIZES, 4)) {
          Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
          await frame();
          await frame();
          faults.push(...faultsOf(game).map((fault) => `${scene}, ${width} x ${height}: ${fault}`));
        }
        game.remove();
      }
      expect([...new Set(faults)].join('\n')).to.equal('');
    });
  }
});
