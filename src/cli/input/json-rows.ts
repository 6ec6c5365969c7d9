import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { show } from "../../errors.js";
import { parsePile, parsePosition } from "../../heaps/parse.js";
import { faultyRow, invalidFile, type Row } from "./rows.js";

/** The rows of a JSON or JSON Lines file, or `undefined` if the text is neither. */
export function jsonRows(original: string): Row<number[]>[] | undefined {
  const text = original.replace(/^[ \t]*(?:#|\/\/).*$/gm, "");
  if (!/^\s*(?:\[\s*[[{"]|\[\s*\n|\{\s*")/.test(text)) return undefined;
  const whole = parseDocument(text, 1);
  if (!("fault" in whole)) return whole;

  const lines = text
    .split("\n")
    .flatMap((line, i) => (line.trim() === "" ? [] : [parseDocument(line, i + 1)]));
  // If even the first line is no document of its own, this is one broken document.
  if ("fault" in lines[0]) return [whole.fault];
  return lines.flatMap((rows) => ("fault" in rows ? [rows.fault] : rows));
}

function parseDocument(text: string, firstLine: number): Row<number[]>[] | { fault: Row<never> } {
  // Offsets are asked for in ascending order, so lines are counted once.
  let [line, counted] = [firstLine, 0];
  const lineAt = (offset: number): number => {
    for (; counted < offset; counted++) if (text[counted] === "\n") line++;
    return line;
  };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root || errors.length > 0) {
    const [{ offset, error }] = errors;
    const reason = printParseErrorCode(error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    return { fault: faultyRow(lineAt(offset), `This is not valid JSON: ${reason}.`) };
  }
  const list = findNodeAtLocation(root, ["positions"]) ?? root;
  const isList = list.type === "array" && list.children?.some((child) => !isPile(child));
  const nodes = isList || list !== root ? (list.children ?? [list]) : [root];
  return nodes.map((node) => ({ line: lineAt(node.offset), read: () => positionOf(node, text) }));
}

function isPile(node: Node): boolean {
  return (
    node.type === "number" || node.type === "null" || (node.type === "string" && /^\d+$/.test(node.value))
  );
}

function positionOf(node: Node, text: string): number[] {
  // A number's own digits are read, because a double could have rounded them.
  const source = (part: Node): string =>
    part.type === "string" ? part.value : text.slice(part.offset, part.offset + part.length);
  if (node.type === "array") return (node.children ?? []).map((pile) => parsePile(source(pile)));
  if (node.type === "string") return parsePosition(node.value);
  const fields = (node.children ?? [])
    .map(({ children = [] }) => children)
    .filter(([key]) => /^(position|piles|heaps)$/.test(key.value));
  if (fields.length === 1) return positionOf(fields[0][1], text);
  throw invalidFile(
    `Expected an array of piles or an object with one "position", not ${show(source(node))}.`,
  );
}
