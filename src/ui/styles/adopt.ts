const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(css: string): CSSStyleSheet {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}

/** Adopted rather than written into the page, which a strict Content-Security-Policy forbids. */
export function adoptStyles(root: ShadowRoot, styles: readonly (string | undefined)[]): void {
  const present = root.adoptedStyleSheets;
  const wanted = styles.flatMap((css) => (css ? [sheetOf(css)] : []));
  const isSame =
    wanted.length === present.length && wanted.every((sheet, at) => sheet === present[at]);
  if (!isSame) root.adoptedStyleSheets = wanted;
}
