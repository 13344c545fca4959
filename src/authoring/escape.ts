const asEntity = (sign: string): string => `&#${sign.codePointAt(0)};`;

/** WordPress interprets brackets and backslashes, Liquid and Hugo braces, and kramdown the bar. */
const UNSAFE = /[&<>"'[\]\\{|]|[^ -~]/gu;

/** Writes a text as ASCII that no editor, template engine or Markdown processor will change. */
export const escapeAttribute = (text: string): string => text.replace(UNSAFE, asEntity);
