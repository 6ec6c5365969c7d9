// The parameters of a catalogue's game, as they are typed after its name: the 7 and the 1,2 of kotzig:7:1,2.
import { show } from "../base/errors.js";
import { ZERO } from "../piecewise/fraction.js";
import { plainSigns, rational } from "../piecewise/rational.js";
import { invalidRuleset, type Player, type Reward } from "../solver/ruleset.js";
import type { Graph } from "./graph.js";
import type { SubtractionSet } from "./rules/subtraction.js";

export interface Parameter<T> {
  readonly name: string;
  readonly sample: string;
  /** Whether the sample stands in if the parameter is left out. */
  readonly isOptional?: boolean;
  read(text: string): T;
}

const kind =
  <T>(read: (text: string) => T) =>
  (name: string, sample: string): Parameter<T> => ({ name, sample, read });

/** The members of a list, which commas divide, or else spaces. */
function splitItems(text: string): string[] {
  return text.includes(",") ? text.split(",") : text.trim().split(/\s+/);
}

function splitList(text: string): string[] {
  return splitItems(text.replace(/^\s*[{[(](.*)[}\])]\s*$/, "$1"));
}

function readNumbers(text: string): number[] {
  const members = splitList(text);
  const stray = members.find((member) => !/^\s*\d+\s*$/.test(member));
  if (stray === undefined) return members.map(Number);
  throw invalidRuleset(`${show(text)} must be whole numbers joined by commas, but it holds ${show(stray)}.`);
}

function readNumber(text: string): number {
  if (/^\s*\d+\s*$/.test(text)) return Number(text);
  throw invalidRuleset(`Expected one whole number, not ${show(text)}.`);
}

function readSize(text: string): { rows: number; columns: number } {
  const [, rows, columns] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (rows) return { rows: Number(rows), columns: Number(columns) };
  throw invalidRuleset(`A size is written like 2x3, with the rows first, not ${show(text)}.`);
}

function readEdges(text: string): Graph {
  const edges = splitItems(text).map((edge): [number, number] => {
    const [, from, to] = /^\s*(\d+)(?:-|->|>|\s+)(\d+)\s*$/.exec(edge) ?? [];
    if (from) return [Number(from), Number(to)];
    throw invalidRuleset(`An edge is written like 0-1, not ${show(edge)}.`);
  });
  return { edges };
}

function isPrime(n: number): boolean {
  for (let divisor = 2; divisor * divisor <= n; divisor++) if (n % divisor === 0) return false;
  return n > 1;
}

const NAMED_SETS: ReadonlyMap<string, SubtractionSet> = new Map([
  ["squares", (n: number) => Math.round(Math.sqrt(n)) ** 2 === n],
  ["primes", isPrime],
]);

function readSubtractionSet(text: string): SubtractionSet {
  return NAMED_SETS.get(text.toLowerCase()) ?? readNumbers(text);
}

/** One value for both players, or one for each. */
function byPlayer<T>(read: (text: string) => T): (text: string) => T | Record<Player, T> {
  return (text) => {
    const [left, right, ...more] = text.split("/").map(read);
    if (more.length === 0) return right ? { left, right } : left;
    throw invalidRuleset(`${show(text)} must be one list, or Left's and Right's joined by a slash.`);
  };
}

/** Such as `2`, `N` or `1-3N/2`. */
function readReward(text: string): Reward {
  const reward = { points: ZERO, bonuses: ZERO };
  for (const term of plainSigns(text)
    .replace(/\s*([+-])\s*/g, "$1")
    .trim()
    .split(/(?=[+-])/)) {
    const [isTerm, sign, times, n, over = "1"] =
      /^([+-]?)(?=[\dN])(\d+(?:\.\d+)?)?(\*?N)?(?:\/([1-9]\d*))?$/i.exec(term) ?? [];
    if (!isTerm) throw invalidRuleset(`A score is written like 2, N or 1-3N/2, not ${show(text)}.`);
    const field = n ? "bonuses" : "points";
    reward[field] = reward[field].add(rational(sign + (times ?? "1")).div(over));
  }
  return reward;
}

export function optional<T>(parameter: Parameter<T>): Parameter<T> {
  return { ...parameter, isOptional: true };
}

export const text = kind(String);
export const count = kind(readNumber);
export const numbers = kind(readNumbers);
export const rationals = kind(splitList);
export const reward = kind(readReward);
export const size = kind(readSize);
export const edges = kind(readEdges);
export const sets = kind(byPlayer(readSubtractionSet));
export const graphs = kind(byPlayer(readEdges));
