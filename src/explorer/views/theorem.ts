import { cellCost } from "../../nim/theorems/cost.js";
import { familyName } from "../../nim/theorems/theorem.js";
import { type Position, sortedPiles } from "../../piles/position.js";
import { byId, download, fill, setBusy } from "../dom.js";
import type { Proved } from "../solving/family.js";
import { SWEEP_LIMITS } from "../solving/limits.js";
import { Query } from "../solving/query.js";

/** A proof of more steps takes seconds, so it waits to be asked for. */
const BRIEF = 2e7;

/** The theorem that gives the payoff for all large values of the two largest piles. */
export class TheoremView {
  private readonly query: Query<"theorem">;
  private readonly format = byId<HTMLSelectElement>("theorem-format");
  private proved: Proved | undefined;
  /** The rest that is shown, and the last one whose long proof was asked for. */
  private family = "";
  private wanted: string | undefined;

  constructor(onChange: () => void) {
    this.query = new Query("theorem", onChange);
    this.format.addEventListener("change", onChange);
    byId("prove").addEventListener("click", () => {
      this.wanted = this.family;
      byId("theorem-heading").focus({ preventScroll: true });
      onChange();
    });
    byId("download-proof").addEventListener("click", () => {
      if (this.proved) download("theorem.json", "application/json", this.proved.proof);
    });
  }

  /** The piles descend, and are at least two. */
  show(piles: Position | undefined): void {
    const rest = piles?.slice(2);
    const { work } = cellCost(sortedPiles(rest ?? []));
    this.family = `${rest}`;
    const isOffered = BRIEF < work && work <= SWEEP_LIMITS.maxWork && this.wanted !== this.family;
    const { isPending, result, refusal } = this.query.ask(isOffered ? undefined : rest);
    byId("prove").hidden = !isOffered;
    this.proved = result;
    byId("theorem-section").hidden = !piles;
    byId("theorem-found").hidden = this.format.hidden = !result;
    setBusy("theorem-note", isPending);
    if (!piles) return;
    fill("theorem-heading", `Theorem for ${familyName(piles.slice(2))}`);
    fill("theorem", result?.statements[this.format.value as keyof Proved["statements"]] ?? "");
    const none =
      "This page cannot prove a form for this family. It can where the piles beside x and y hold few stones.";
    fill(
      "theorem-note",
      isPending ? "Looking for a proof…" : refusal?.isTooLarge ? none : (refusal?.message ?? ""),
    );
    if (!result) return;
    const [x, y] = piles;
    const scope = y >= result.from ? "so it covers this position" : "so this position is too small for it";
    fill("theorem-scope", `It holds from y = ${result.from} on. Here x = ${x} and y = ${y}, ${scope}.`);
  }
}
