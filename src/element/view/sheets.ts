const sheetsByPage = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Adds styles to an element's shadow root, before those of a subclass.
 * Not `static styles`: a sheet serves one document only, and a game can be moved into an iframe.
 */
export function adoptStyles({ ownerDocument: page, shadowRoot }: Element, styles: string[]): void {
  const view = page.defaultView;
  if (!view) return;
  const sheets = sheetsByPage.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsByPage.set(page, sheets);
  const own = styles.map((text) => {
    let sheet = sheets.get(text);
    if (!sheet) {
      sheet = new view.CSSStyleSheet();
      sheet.replaceSync(text);
      sheets.set(text, sheet);
    }
    return sheet;
  });
  const isOthers = (sheet: CSSStyleSheet): boolean =>
    sheet instanceof view.CSSStyleSheet && !own.includes(sheet);
  shadowRoot!.adoptedStyleSheets = [
    ...own,
    ...[...shadowRoot!.adoptedStyleSheets].filter(isOthers),
  ];
}
