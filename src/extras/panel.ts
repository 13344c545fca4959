import type { Translator } from '../element/language/translator.js';
import type { Button } from '../element/view/model.js';

/** The cross in the corner of a panel that covers the card. */
export const closeButton = ({ text }: Translator, action: () => void): Button => ({
  part: 'close',
  label: text('close'),
  icon: 'M3 3l10 10M13 3 3 13',
  action,
});
