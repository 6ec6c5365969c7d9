// A user's text stays text in each format.
import { halfWidth } from "../piecewise/rational.js";
import { SYMBOLS } from "./symbols.js";

/** Control characters could move a terminal's cursor, end a TeX argument, or make XML ill-formed. */
export function withoutControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]+/gu, " ");
}

const XML: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

export function escapeXML(text: string): string {
  return withoutControls(text).replace(/[&<>"']/g, (mark) => XML[mark]);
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
};

/** One line, with the usual form of each space, accent and sign. */
function plain(text: string): string {
  return halfWidth(withoutControls(text).normalize()).replace(/\s/g, " ");
}

const BEYOND_ASCII = /[^ -~]/gu;

/** Letters of other scripts stay, for an engine that takes them. */
export function escapeTeX(text: string): string {
  return plain(text)
    .replace(/[\\^~<>|"`{}$&#_%]|-(?=-)/g, (mark) => TEX[mark] ?? `\\${mark}`)
    .replace(BEYOND_ASCII, (sign) => (SYMBOLS.has(sign) ? `$${SYMBOLS.get(sign)?.tex}$` : sign));
}

/** Mathematics, with a command in place of each sign. */
export function texSigns(source: string): string {
  return plain(source).replace(BEYOND_ASCII, (sign) =>
    SYMBOLS.has(sign) ? `${SYMBOLS.get(sign)?.tex} ` : sign,
  );
}

/** Signs are spelled out, and Latin letters lose their accents. What has no such spelling stays. */
export function spelledInASCII(text: string): string {
  return plain(text)
    .replace(/[‐-―]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(
      BEYOND_ASCII,
      (sign) => SYMBOLS.get(sign)?.ascii ?? /^[a-z](?=\p{M})/iu.exec(sign.normalize("NFD"))?.[0] ?? sign,
    );
}

export function escapeMarkdown(text: string): string {
  return withoutControls(text).replace(/[\\`*_[\]<>|&~$]/g, "\\$&");
}

const NEGATIVE_NUMBER = /^-(?:\d+\/\d+|\d+(?:\.\d+)?(?:e[-+]?\d+)?)$/i;

/** A spreadsheet runs a cell that starts like a formula, even in quotes. An apostrophe stops that. A number needs none. */
export function escapeCSV(text: string): string {
  if (NEGATIVE_NUMBER.test(text)) return text;
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
