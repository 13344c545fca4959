import { html, nothing, type TemplateResult } from 'lit';
import type { Rules } from '../../engine/rules.js';
import type { Palette } from '../options/palette.js';
import type { Appearance } from './model.js';

interface FrameOptions {
  /** What a viewer shows, for its own styles. */
  type?: string;
  hasHeader?: boolean;
  onClick?: EventListenerObject;
}

/** As custom properties inside the shadow root, where they hide those of the page. */
export const paletteStyle = (palette: Palette): string =>
  Object.entries(palette)
    .map(([name, colour]) => `--game-2048-${name}:${colour};`)
    .join('');

/**
 * The card that fills the host's box, with all that sizes it: see styles/frame.css.
 * All text in it is bound to .textContent: page translators replace text nodes, and Lit would lose
 * its own.
 */
export function frame(
  { options, translator, title }: Appearance,
  rules: Rules,
  content: TemplateResult,
  { type, hasHeader = true, onClick }: FrameOptions,
): TemplateResult {
  const style = `${paletteStyle(options.palette)}--_rows:${rules.rows};--_columns:${rules.columns}`;
  // The frame's reset cancels the effect of its own `lang` on drawing, so the card repeats it.
  // No white space around it, which a page's `white-space: pre` would give a height.
  return html`<div class="box" data-type=${type ?? nothing} .style=${style}>
    <div class="sizer"></div>
    <div class="room"></div>
    <div
      class="frame ${options.theme} ${options.numbers}"
      role="group"
      aria-labelledby=${hasHeader ? 'title' : nothing}
      aria-label=${hasHeader ? nothing : title}
      lang=${translator.tag}
      @click=${onClick}
    >
      <div class="card" lang=${translator.tag} dir=${translator.isRightToLeft ? 'rtl' : 'ltr'}>
        ${content}
      </div>
      <div class="probe"></div>
    </div>
  </div>`;
}
