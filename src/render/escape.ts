// A user's text stays text in each format.

/** Control characters could move a terminal's cursor, end a TeX argument, or make XML ill-formed. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]+/gu, " ");
}

const XML: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

export function escapeXML(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (mark) => XML[mark]);
}

const TEX: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': '\\texttt{"}',
  "`": "\\textasciigrave{}",
  "-": "-{}", // -- would become a dash
  "−": "$-$",
  "∞": "$\\infty$",
  "≤": "$\\le$",
  "≥": "$\\ge$",
};

export function escapeTeX(text: string): string {
  return oneLine(text).replace(/[\\^~<>|"`−∞≤≥{}$&#_%]|-(?=-)/g, (mark) => TEX[mark] ?? `\\${mark}`);
}

export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&~$]/g, "\\$&");
}

/** A spreadsheet runs a cell that starts like a formula, even in quotes. An apostrophe stops that. */
export function escapeCSV(text: string): string {
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
