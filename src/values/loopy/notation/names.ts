// The stoppers that have names. Each is a shape, which a number x translates, and is canonical as it stands.

import { PLAYERS } from "../../../solver/ruleset.js";
import { isStarred } from "../../normal/forms/canonical.js";
import { compare, type Dyadic, minus } from "../../normal/forms/dyadic.js";
import { CanonicalForm } from "../../normal/forms/form.js";
import { negateStopper } from "../arithmetic.js";
import { plusNumber } from "../canonical.js";
import { anchorOf, isNumber, LoopyForm, type Stopper } from "../graph.js";
import { isAtLeast } from "../order.js";

/** The option x, the option x + *, a move back to the same game, or another shape. */
type ShapePart = "x" | "x*" | "pass" | StopperShape;

interface StopperShape {
  readonly left: readonly ShapePart[];
  readonly right: readonly ShapePart[];
}

export interface NamedStopper {
  readonly shape: StopperShape;
  readonly plain: string;
  readonly latex: string;
}

function mirror({ left, right }: StopperShape): StopperShape {
  const mirrored = (part: ShapePart): ShapePart => (typeof part === "string" ? part : mirror(part));
  return { left: right.map(mirrored), right: left.map(mirrored) };
}

export const bold = (name: string): string => `\\mathbf{${name}}`;

const OVER: StopperShape = { left: ["x"], right: ["pass"] };
const UPON: StopperShape = { left: ["pass"], right: ["x*"] };
const UPON_STAR: StopperShape = { left: ["x", "pass"], right: ["x"] };

/** A shape and its negative, with the text and the LaTeX of each. */
function pair(shape: StopperShape, plain: string[], latex = plain.map(bold)): NamedStopper[] {
  return [shape, mirror(shape)].map((each, i) => ({ shape: each, plain: plain[i], latex: latex[i] }));
}

function arrows(shape: StopperShape, brackets: "[]" | "<>", star = ""): NamedStopper[] {
  const script = brackets === "[]" ? `[${bold("on")}]` : bold("on");
  return pair(
    shape,
    ["^", "v"].map((arrow) => `${arrow}${brackets[0]}on${brackets[1]}${star}`),
    ["{\\uparrow}^", "{\\downarrow}_"].map((arrow) => `${arrow}{${script}}${star && "{\\ast}"}`),
  );
}

export const NAMED_STOPPERS: readonly NamedStopper[] = [
  ...pair({ left: ["pass"], right: [] }, ["on", "off"]),
  ...pair(OVER, ["over", "under"]),
  ...arrows(UPON, "[]"),
  ...arrows(UPON_STAR, "[]", "*"),
  ...arrows({ left: ["x"], right: [mirror(UPON_STAR)] }, "<>"),
  ...arrows({ left: ["x", "x*"], right: [mirror(UPON)] }, "<>", "*"),
];

export function shaped(shape: StopperShape, x: Dyadic): LoopyForm {
  const form = new LoopyForm();
  const optionOf = (part: ShapePart): Stopper => {
    if (part === "pass") return form;
    return typeof part === "string" ? CanonicalForm.closed(x, 0, part === "x" ? 0 : 1) : shaped(part, x);
  };
  for (const player of PLAYERS) form[player] = shape[player].map(optionOf);
  return form;
}

function hasShape(form: Stopper, shape: StopperShape, x: Dyadic): boolean {
  const fits = (option: Stopper, part: ShapePart): boolean => {
    if (part === "pass") return option === form;
    if (typeof part !== "string") return hasShape(option, part, x);
    return option instanceof CanonicalForm && isStarred(option, x, part === "x" ? 0 : 1);
  };
  return (
    form instanceof LoopyForm &&
    PLAYERS.every(
      (player) =>
        form[player].length === shape[player].length &&
        shape[player].every((part) => form[player].some((option) => fits(option, part))),
    )
  );
}

/** A form as a number plus a named stopper, if it is one. */
export function asNamed(form: LoopyForm): { x: Dyadic; named: NamedStopper } | undefined {
  const x = anchorOf(form);
  const named = NAMED_STOPPERS.find(({ shape }) => hasShape(form, shape, x));
  return named && { x, named };
}

/** A form as x + Tiny(G) = {x || x | x - G} for a G of at least over, or with the sign -1 as x + Miny(G). */
export function asTiny(form: LoopyForm, sign: 1 | -1): { x: Dyadic; subscript: Stopper } | undefined {
  const [own, other] = sign > 0 ? PLAYERS : [...PLAYERS].reverse();
  const x = anchorOf(form);
  const fits = (game: Stopper): boolean =>
    PLAYERS.every((player) => game[player].length === 1) &&
    isNumber(game[own][0]) &&
    compare(anchorOf(game[own][0]), x) === 0;
  if (!fits(form) || !fits(form[other][0])) return undefined;
  const gain = plusNumber(form[other][0][other][0], minus(x));
  const subscript = sign > 0 ? negateStopper(gain) : gain;
  return isAtLeast(subscript, shaped(OVER, 0)) ? { x, subscript } : undefined;
}
