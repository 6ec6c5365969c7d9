// Partizan misère comparison within a universe, after Larsson, Milley, Nowakowski, Renault and Santos.
import type { Limits } from "../../base/limits.js";
import { oneOf } from "../../base/options.js";
import { ZERO } from "../../piecewise/fraction.js";
import { opponent, PLAYER_NAMES, PLAYERS, type Player } from "../../solver/ruleset.js";
import { type Comparison, comparison } from "../common/comparison.js";
import { briefly, invalidValue } from "../common/errors.js";
import { metered, spend } from "../common/steps.js";
import {
  type ByPlayer,
  Forest,
  firstAtFault,
  type Tree,
  type TreeShape,
  treeSum,
} from "../common/trees/forest.js";
import { maintenanceOrder, type TreeOrder } from "../common/trees/maintenance.js";
import { readTerms, type TreeGrammar } from "../common/trees/reading.js";
import { type MaybeNumber, type TreeStyle, treeText } from "../common/trees/writing.js";

/**
 * The games beside which two are compared. In a dicot, either both players can move or neither can, throughout.
 * In a dead-ending game, a player who has no move never gets one again.
 */
export type MisereUniverse = "dicot" | "dead-ending";

interface PartizanData extends MaybeNumber {
  readonly birthday: number;
  readonly winsFirst: ByPlayer<boolean>;
  /** Whether the player has no move here, nor in any subgame. */
  readonly isDeadEnd: ByPlayer<boolean>;
  readonly isIn: Readonly<Record<MisereUniverse, boolean>>;
}

type PartizanForm = Tree<PartizanData>;

function describe(g: TreeShape<PartizanData>): PartizanData {
  const options = g.left.concat(g.right).map(({ data }) => data);
  const isEnd = (player: Player): boolean => g[player].length === 0;
  const wins = (player: Player): boolean =>
    isEnd(player) || g[player].some(({ data }) => !data.winsFirst[opponent(player)]);
  const isDead = (player: Player): boolean =>
    isEnd(player) && options.every(({ isDeadEnd }) => isDeadEnd[player]);
  return {
    number: options.length === 0 ? ZERO : undefined,
    birthday: options.reduce((day, { birthday }) => Math.max(day, birthday + 1), 0),
    winsFirst: { left: wins("left"), right: wins("right") },
    isDeadEnd: { left: isDead("left"), right: isDead("right") },
    isIn: {
      dicot: isEnd("left") === isEnd("right") && options.every(({ isIn }) => isIn.dicot),
      "dead-ending":
        PLAYERS.every((player) => isEnd(player) === isDead(player)) &&
        options.every(({ isIn }) => isIn["dead-ending"]),
    },
  };
}

const make = new Forest(describe).tree;
const add = treeSum(make);

/** The last of a row of forms that starts with 0. In each, only `mover` has options: those that `next` gives for the one before. */
function oneSided(mover: Player, length: number, next: (last: PartizanForm) => PartizanForm[]): PartizanForm {
  spend(length);
  let form = make([], []);
  for (let i = 0; i < length; i++) form = mover === "left" ? make(next(form), []) : make([], next(form));
  return form;
}

/** The worst dead end to have beside g: the opponent may wait for as long as it lasts, or stop waiting at once. */
function worstEnd(g: PartizanForm, player: Player): PartizanForm {
  return oneSided(opponent(player), g.data.birthday, (last) => [make([], []), last]);
}

/** @param isStrong Whether a player who starts wins g beside every game of the universe in which they have no move. */
function universeOrder(isStrong: (g: PartizanForm, player: Player) => boolean): TreeOrder<PartizanData> {
  return maintenanceOrder(
    (g, h) => (h.left.length > 0 || isStrong(g, "left")) && (g.right.length > 0 || isStrong(h, "right")),
  );
}

const ORDERS: Record<MisereUniverse, TreeOrder<PartizanData>> = {
  dicot: universeOrder((g, player) => g.data.winsFirst[player]),
  "dead-ending": universeOrder(
    (g, player) =>
      g[player].length === 0 ||
      (g.data.winsFirst[player] && add(g, worstEnd(g, player)).data.winsFirst[player]),
  ),
};

const GRAMMAR: TreeGrammar<PartizanData> = {
  brackets: "{}",
  word(scanner) {
    if (!scanner.take(/\*/y)) {
      const mover = scanner.adjacent(/-/y) ? "right" : "left";
      return oneSided(mover, scanner.count() ?? scanner.expected('an integer, "*" or "{"'), (last) => [last]);
    }
    const size = scanner.count() ?? 1;
    spend(size * size);
    const heaps: PartizanForm[] = [];
    while (heaps.length <= size) heaps.push(make([...heaps], [...heaps]));
    return heaps[size];
  },
  make,
  add,
};

const STYLE: TreeStyle = {
  form: (_, { left, right }) => `{${left}|${right}}`,
  number: () => "0",
  comma: ",",
};

function requireMember(g: PartizanForm, universe: MisereUniverse, name: string): void {
  if (g.data.isIn[universe]) return;
  const subgame = firstAtFault(g, ({ data }) => !data.isIn[universe]);
  const stuck: Player = subgame.left.length === 0 ? "left" : "right";
  const [kind, though] =
    universe === "dicot"
      ? ["a dicot", `${PLAYER_NAMES[opponent(stuck)]} has one`]
      : [universe, "one can come later"];
  const text = briefly(() => treeText(subgame, STYLE));
  throw invalidValue(
    `The ${name} game is not ${kind}: in ${text}, ${PLAYER_NAMES[stuck]} has no move, though ${though}.`,
  );
}

/**
 * How two partizan games compare in misère play, beside every game of a universe to which both belong.
 * They are forms such as `"{*,0|*} + 1"`, and are not simplified as in normal play.
 * @throws `INVALID_VALUE` if either lies outside the universe.
 */
export function compareMisere(g: string, h: string, universe: MisereUniverse, limits?: Limits): Comparison {
  const atLeast = ORDERS[oneOf("The universe", universe, ["dicot", "dead-ending"])];
  return metered("The comparison", [limits], () => {
    const [first, second] = [g, h].map((text) => readTerms(text, GRAMMAR).reduce(add));
    requireMember(first, universe, "first");
    requireMember(second, universe, "second");
    return comparison(atLeast(second, first), atLeast(first, second));
  });
}
