// The page is drawn from the form and from what the workers have answered, whenever either changes.
import { byId, setBusy } from "./dom.js";
import { InputForm } from "./input/form.js";
import { Match } from "./play/match.js";
import { Study } from "./solving/study.js";
import { MapView } from "./views/map.js";
import { PayoffView } from "./views/payoff.js";
import { showProgress } from "./views/progress.js";
import { ValueView } from "./views/value.js";
import { showBestMoves, showVerdict } from "./views/verdict.js";

let isDue = false;

const form: InputForm = new InputForm(redraw);
const studies = { main: new Study("moves", redraw), rival: new Study("payoff", redraw) };
const payoff: PayoffView = new PayoffView(form);
const map: MapView = new MapView(form, redraw);
const value: ValueView = new ValueView(redraw);
const match: Match = new Match(form, redraw);

/** However much changes, the page is drawn once a frame. */
function redraw(): void {
  if (!isDue) requestAnimationFrame(draw);
  isDue = true;
}

function draw(): void {
  isDue = false;
  const { scene } = form;
  const main = studies.main.findings(scene.problem, scene.bonus);
  const rival = studies.rival.findings(scene.problem && scene.rival, scene.bonus);
  showProgress("position", main);
  showProgress("compare", rival);
  const isPending = main?.isPending === true;
  setBusy("results", isPending);
  byId("results").inert = isPending;
  if (isPending) return;

  byId("results").hidden = !main;
  if (main) {
    showVerdict(main, rival, scene.bonus);
    showBestMoves(main, scene.bonus);
    payoff.show(main, rival);
  }
  const isPlayable = main?.payoff || main?.draws || main?.advice || main?.isAdvicePending;
  match.show(isPlayable ? scene.problem : undefined);
  map.show(main?.payoff && scene.problem);
  value.show(scene.problem);
}

// Pictures are drawn to the width that they have, which changes with the window and with what is beside them.
const widths: ResizeObserver = new ResizeObserver(redraw);
for (const id of ["plot", "map", "thermograph"]) widths.observe(byId(id));
