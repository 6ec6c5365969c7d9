// The stoppers that have names. Each is a shape, which a number x translates, and is canonical as it stands.
import { PLAYERS } from "../../../solver/ruleset.js";
import { isStarred } from "../../normal/forms/canonical.js";
import type { Dyadic } from "../../normal/forms/dyadic.js";
import { CanonicalForm } from "../../normal/forms/form.js";
import { LoopyForm, type Stopper } from "../graph.js";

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

const ON: StopperShape = { left: ["pass"], right: [] };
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
  ...pair(ON, ["on", "off"]),
  ...pair({ left: ["x"], right: ["pass"] }, ["over", "under"]),
  ...arrows(UPON, "[]"),
  ...arrows(UPON_STAR, "[]", "*"),
  ...arrows({ left: ["x"], right: [mirror(UPON_STAR)] }, "<>"),
  ...arrows({ left: ["x", "x*"], right: [mirror(UPON)] }, "<>", "*"),
  ...pair(
    { left: ["x"], right: [{ left: ["x"], right: [mirror(ON)] }] },
    ["Tiny(on)", "Miny(on)"],
    ["+", "-"].map((sign) => `{${sign}}_{${bold("on")}}`),
  ),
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
export function nameOf(form: LoopyForm): { x: Dyadic; named: NamedStopper } | undefined {
  const x = [...form.left, ...form.right].find((option) => option instanceof CanonicalForm)?.leftStop ?? 0;
  const named = NAMED_STOPPERS.find(({ shape }) => hasShape(form, shape, x));
  return named && { x, named };
}
