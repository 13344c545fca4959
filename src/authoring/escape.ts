// Text as ASCII that no editor, template engine or Markdown on its way into a page will change.

const asEntity = (sign: string): string => `&#${sign.codePointAt(0)};`;

/** WordPress reads brackets and backslashes, Liquid and Hugo braces, and kramdown the bar. */
const IN_ATTRIBUTES = /[&<>"'[\]\\{|]|[^ -~]/gu;
/** Between tags there are also emphasis, links, smileys, dashes, an ellipsis and a times sign. */
const IN_TEXT = /[^a-z\d ,.!?%-]|[.,-](?=[.,-])|(?<= )-|(?<=\d)x|(?<=www)\./giu;

export const escapeAttribute = (text: string): string => text.replace(IN_ATTRIBUTES, asEntity);
export const escapeText = (text: string): string => text.replace(IN_TEXT, asEntity);
