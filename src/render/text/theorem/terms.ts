// The terms of a theorem in the notation of toFormula, as plain text.
import { entryOf } from "../../../base/collections.js";
import type { Affine } from "../../../nim/theorems/checker/cells.js";
import type { TheoremTerm } from "../../../nim/theorems/checker/form.js";
import { mod } from "../../../nim/theorems/checker/integers.js";
import { SHORTEST_RUN } from "../../../piecewise/find-progressions.js";

type TermOfKind<Kind> = Extract<TheoremTerm, { kind: Kind }>;

const negated = ([a, b]: Affine): Affine => [-a, -b];
const plus = ([a, b]: Affine, n: number): Affine => [a + n, b];
/** The order for all large k. */
const byPlace = (p: Affine, q: Affine): number => p[1] - q[1] || p[0] - q[0];

/** `start` + b·k + a, without its parts that are 0. */
export function affineText(start: string, [a, b]: Affine, letter = "k"): string {
  const signed = (n: number, body: string | number): string =>
    n === 0 ? "" : ` ${n < 0 ? "-" : "+"} ${body}`;
  const text = start + signed(b, `${Math.abs(b) === 1 ? "" : Math.abs(b)}${letter}`) + signed(a, Math.abs(a));
  return text.replace(/^ \+ /, "").replace(/^ - /, "-") || "0";
}

const under = (height: number, distance: string): string =>
  `${height === 0 ? "-" : `${height} - `}${distance}`;

/** Whether a run is too long to list, or changes its length with k. */
function isLong({ first, last, step }: TermOfKind<"run">): boolean {
  return first[1] !== last[1] || last[0] - first[0] >= (SHORTEST_RUN - 1) * step;
}

/** Dots promise several members. A run whose length changes may have one or none, so it is written by its index. */
function progression({ first, last, step }: Pick<TermOfKind<"run">, "first" | "last" | "step">): string {
  if (first[1] === last[1])
    return `{${affineText("", first)}, ${affineText("", plus(first, step))}, …, ${affineText("", last)}}`;
  const residue = mod(first[0], step);
  const [low, high] = [first, last].map(([a, b]): Affine => [(a - residue) / step, b / step]);
  const above =
    low[0] === 1 && low[1] !== 0 ? `${affineText("", plus(low, -1))} <` : `${affineText("", low)} ≤`;
  const below = high[0] === -1 ? `< ${affineText("", plus(high, 1))}` : `≤ ${affineText("", high)}`;
  return `{${affineText("", [residue, step], "i")} : ${above} i ${below}}`;
}

/** Writes each item, and one that has its mirror image among them with ±. */
function withMirrors<T>(
  items: readonly T[],
  mirror: (item: T) => T,
  write: (item: T, isPair: boolean) => string,
): string[] {
  const keys = items.map((item) => JSON.stringify(item));
  return items.flatMap((item, i) => {
    const twin = keys.indexOf(JSON.stringify(mirror(item)));
    return twin > i || keys.indexOf(keys[i]) < i ? [] : write(item, twin >= 0 && twin < i);
  });
}

/** Runs of one height, as one distance. */
function peaks(runs: readonly TermOfKind<"run">[], height: number): string[] {
  const long = runs
    .filter(isLong)
    .map(({ first, last, step }) => ({ first, last, step }))
    .sort((p, q) => byPlace(p.first, q.first) || byPlace(p.last, q.last));
  const points = runs
    .filter((run) => !isLong(run))
    .flatMap(({ first, last, step }) =>
      Array.from({ length: (last[0] - first[0]) / step + 1 }, (_, i) => plus(first, i * step)),
    )
    .sort(byPlace);
  if (long.length === 0 && points.length <= 1)
    return points.map((point) => under(height, `|${affineText("N", negated(point))}|`));

  const sets = withMirrors(
    long,
    ({ first, last, step }) => ({ first: negated(last), last: negated(first), step }),
    (run, isPair) => `${isPair ? "±" : ""}${progression(run)}`,
  );
  const members = withMirrors(points, negated, (point, isPair) => {
    const text = affineText("", point);
    return isPair ? `±${text.includes(" ") ? `(${text})` : text}` : text;
  });
  if (members.length > 0) sets.push(`{${members.join(", ")}}`);
  return [under(height, `dist(N, ${sets.join(" ∪ ")})`)];
}

function cut({ height, step, peak, from, to }: TermOfKind<"cut">): string {
  const teeth = under(height, `dist(N, ${affineText("", [peak, step], "ℤ")})`);
  return `min(${teeth}, ${affineText("N", negated(from))}, ${affineText("-N", to)})`;
}

/** Two rays make one V. */
function rays(all: readonly TermOfKind<"ray">[]): string[] {
  const [rising, falling] = [1, -1].map((sign) =>
    all.filter(({ slope }) => slope === sign).map(({ zero }) => zero),
  );
  if (rising.length === 1 && falling.length === 1) {
    const [[a, A], [b, B]] = [rising[0], falling[0]];
    const centre: Affine = [(a + b) / 2, (A + B) / 2];
    if (centre.every(Number.isInteger))
      return [affineText(`|${affineText("N", negated(centre))}|`, [(b - a) / 2, (B - A) / 2])];
  }
  return [
    ...falling.map((zero) => affineText("-N", zero)),
    ...rising.map((zero) => affineText("N", negated(zero))),
  ];
}

/** As few expressions as have the same maximum: the peaks from the highest down, and then the rays. */
export function writeTerms(terms: readonly TheoremTerm[]): string[] {
  const levels = new Map<number, TermOfKind<"run" | "cut">[]>();
  for (const term of terms) if (term.kind !== "ray") entryOf(levels, term.height, () => []).push(term);
  const teeth = [...levels]
    .sort(([a], [b]) => b - a)
    .flatMap(([height, level]) => [
      ...peaks(
        level.filter((term) => term.kind === "run"),
        height,
      ),
      ...level
        .filter((term) => term.kind === "cut")
        .sort((p, q) => byPlace(p.from, q.from))
        .map(cut),
    ]);
  return [...teeth, ...rays(terms.filter((term) => term.kind === "ray"))];
}
