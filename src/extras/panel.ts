import type { Translator } from '../element/language/translator.js';
import type { Button, Controls, Panel } from '../element/view/model.js';

/** The cross in the corner of a panel that covers the card. */
export const closeButton = ({ text }: Translator, action: () => void): Button => ({
  part: 'close',
  label: text('close'),
  icon: 'M3 3l10 10M13 3 3 13',
  action,
});

/**
 * Closes a plugin's panel if it is open. A plugin calls this while it is turned off, because a panel
 * that is open but not drawn would keep the game paused.
 */
export function closePanel(controls: Controls, panel: Panel): void {
  if (controls.panel === panel) controls.show(null);
}
