// JSON, JSON Lines, and the nested lists of Python and Mathematica.
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { invalidFile, show } from "../../base/errors.js";
import { isNestedTooDeep, MOST_NESTED } from "../../base/stored.js";
import type { Game } from "../../game.js";
import { parsePile } from "../../piles/parse.js";
import { type Findings, lineCounter } from "./findings.js";
import { SAVED_FORMATS } from "./saved.js";

/** A line that ends a value, and is followed by another with no comma between, ends a document. */
const NEXT_DOCUMENT = /(?<=\n)(?=[ \t]*[[{"])(?<=[\]}"][ \t]*(?:\/\/.*)?\s+)/;

/** The text as JSON, or `undefined` if it is no nested list or object. */
export function asJSON(original: string): string | undefined {
  const text = original.replace(/^[ \t]*(?:#|\/\/).*$/gm, "");
  if (text.includes('"')) return /^\s*(?:\[\s*[[{"\n]|\{\s*")/.test(text) ? text : undefined;
  const list = text.replace(/^(\s*)(?:[\w[\]]+ *:?= *)?(?:(?:\w+\.)?array\(([^)]*)\))?/, "$1$2");
  if (!/^\s*[[({]\s*[[({\n]/.test(list)) return undefined;
  const square = list.replace(/[({]/g, "[").replace(/[)}]/g, "]");
  const json = square.replace(/#.*|;\s*$|(?<=\d)\.(?!\d)/g, "");
  // NumPy prints no commas.
  return json.includes(",") ? json : json.replace(/(?<=[\d\]])(?=\s+[\d[])/g, ",");
}

export function readJSON(text: string, game: Game, found: Findings): void {
  const lineAt = lineCounter(text);
  let start = 0;
  if (isNestedTooDeep(text)) throw invalidFile(`The file's lists are nested more than ${MOST_NESTED} deep.`);
  for (const document of text.split(NEXT_DOCUMENT)) {
    const errors: ParseError[] = [];
    const root = parseTree(document, errors, { allowTrailingComma: true });
    for (const { offset, error } of errors.slice(0, 1)) {
      const reason = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
      found.remark("fault", lineAt(start + offset), `This is not valid JSON: ${reason.toLowerCase()}.`);
    }
    for (const node of root && errors.length === 0 ? listMembers(root) : []) {
      const isSaved = SAVED_FORMATS.includes(findNodeAtLocation(node, ["format"])?.value);
      found.add(lineAt(start + node.offset), () =>
        isSaved
          ? { position: undefined, saved: getNodeValue(node) }
          : { position: game.parse(writePosition(node, document)) },
      );
    }
    start += document.length;
  }
}

function listMembers(root: Node): Node[] {
  const list = findNodeAtLocation(root, ["positions"]) ?? root;
  const isPile = ({ type, value }: Node): boolean => type === "number" || /^(?:\d+|null)$/.test(value);
  return list.type === "array" && (list !== root || !list.children?.every(isPile))
    ? (list.children ?? [])
    : [list];
}

function writePosition(node: Node, text: string): string {
  // A number's own digits are read, because a double could have rounded them.
  const source = (part: Node): string =>
    part.type === "string" ? part.value : text.slice(part.offset, part.offset + part.length);
  if (node.type === "string") return node.value;
  if (node.type === "array") return `(${node.children?.map((pile) => parsePile(source(pile)))})`;
  const fields = node.children?.filter(({ children }) =>
    /^(?:position|piles|heaps)$/.test(children?.[0].value),
  );
  if (fields?.length === 1 && fields[0].children) return writePosition(fields[0].children[1], text);
  throw invalidFile(
    `Expected an array of piles or an object with one "position", not ${show(source(node))}.`,
  );
}
