const added: { sheet: CSSStyleSheet; rank: string }[] = [];

/**
 * The bundler calls this for each stylesheet that a screen imports. They follow styles.css in the cascade, those of
 * the course last, and in one order whichever screen was opened first.
 */
export function addStyles(css: string, folder: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  added.push({ sheet, rank: `${Number(folder.startsWith('course'))}${folder}` });
  document.adoptedStyleSheets = added.sort((a, b) => a.rank.localeCompare(b.rank)).map(({ sheet }) => sheet);
}
