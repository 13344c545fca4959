import { html, nothing, type TemplateResult } from 'lit';
import type { Rules } from '../../engine/rules.js';
import type { Palette } from '../options/palette.js';
import type { Appearance } from './model.js';

interface FrameOptions {
  /** What the card shows, for styles that change its layout. */
  type?: string;
  hasHeader?: boolean;
  onClick?: EventListenerObject;
}

/**
 * Writes a palette as custom properties. Inside the shadow root they override those of the page.
 */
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
  // `all: initial` on the frame also resets its language for fonts, so the card repeats `lang`.
  // The template has no white space around it, because under `white-space: pre` that would take up
  // a line.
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
