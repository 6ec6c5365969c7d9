// The rule of comments: one starts with a # outside quotes, at the start of a line, after a number or in a last cell.
import { type Findings, lineCounter } from "./findings.js";

/** What is no comment: a quoted cell, or a spreadsheet's error such as #N/A. */
const KEPT = /(?<=^|[,;\t]) *"[^"]*(?:""[^"]*)*"|#(?:N\/A|[A-Z/0]+[!?])|(?<=[,;\t])##+/;
const COMMENTS = [
  /^[ \t]*#(?![,;\t]|N\/A|[A-Z/0]+[!?]).*/, // a whole line, but "#," heads a column
  /#(?<=(?:^|[,;\t])[\d ".+*()[\]{}]*[\d)\]}]"? *#).*/, // after a number
  /#(?<=\d[,;\s]+#) .*/, // after a number's separator
  /#(?<=[,;\s]#)(?!\d)[^,;\t\n]+$/, // in the last cell, but not as in "Pile #3"
];
const TOKENS = new RegExp(`(${KEPT.source})|${COMMENTS.map(({ source }) => source).join("|")}`, "gm");

/** A comment that may have been meant as a row or a header, such as "#3,2" or "# id,a,b". */
const LIKE_A_ROW = /^#\s*(?:[\d ]+\d|\S+[,;\t]\S.*)$/;

export function withoutComments(text: string, found: Findings): string {
  const lineAt = lineCounter(text);
  return text.replace(TOKENS, (token, kept, offset) => {
    const isLikeRow = LIKE_A_ROW.test(token) && (text[offset - 1] ?? "\n") === "\n";
    if (isLikeRow) found.remark("note", lineAt(offset), "This is passed over as a comment.");
    return kept ?? "";
  });
}
