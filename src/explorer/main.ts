// The page is drawn from the form and from what the workers have answered, whenever either changes.

import { parsePosition } from "../piles/parse.js";
import { descending, sortedPiles } from "../piles/position.js";
import { byId, setBusy } from "./dom.js";
import { InputForm } from "./input/form.js";
import { Match } from "./play/match.js";
import { SCORING_NIM } from "./problem.js";
import { Study } from "./solving/study.js";
import { setAwaited, steadily } from "./steady.js";
import { MapView } from "./views/map.js";
import { PayoffView } from "./views/payoff.js";
import { PhaseView } from "./views/phases.js";
import { showProgress } from "./views/progress.js";
import { TheoremView } from "./views/theorem.js";
import { ValueView } from "./views/value.js";
import { showBestMoves, showVerdict } from "./views/verdict.js";

let isDue = false;

const form: InputForm = new InputForm(redraw);
const studies = { main: new Study("moves", redraw), rival: new Study("payoff", redraw) };
const payoff: PayoffView = new PayoffView(form);
const map: MapView = new MapView(form, redraw);
const value: ValueView = new ValueView(redraw);
const theorem: TheoremView = new TheoremView(redraw);
const phases: PhaseView = new PhaseView(form, redraw);
const match: Match = new Match(form, redraw);

/** However much changes, the page is drawn once a frame. */
function redraw(): void {
  if (!isDue) requestAnimationFrame(() => steadily(draw));
  isDue = true;
}

function draw(): void {
  isDue = false;
  const { scene } = form;
  const main = studies.main.findings(scene.problem, scene);
  const rival = studies.rival.findings(scene.problem && scene.rival, scene);
  showProgress("position", main);
  showProgress("compare", rival);
  const isPending = main?.isPending === true;
  setBusy("results", isPending);
  setAwaited(isPending);
  if (isPending) return;

  byId("results").hidden = !main;
  if (main) {
    showVerdict(main, rival, scene.bonus);
    showBestMoves(main, scene.bonus);
    payoff.show(main, rival);
  }
  const isPlayable = main?.payoff || main?.draws || main?.advice || main?.isAdvicePending;
  match.show(isPlayable ? scene.problem : undefined);
  map.show(scene.problem);
  value.show(scene.problem);
  const piles =
    scene.problem?.rules === SCORING_NIM
      ? descending(sortedPiles(parsePosition(scene.problem.position)))
      : [];
  for (const view of [theorem, phases]) view.show(piles.length > 1 ? piles : undefined);
}

// Pictures are drawn to the width that they have, which changes with the window and with what is beside them.
const widths: ResizeObserver = new ResizeObserver(redraw);
for (const id of ["plot", "map", "thermograph", "phases"]) widths.observe(byId(id));
