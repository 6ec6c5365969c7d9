import { ZERO } from "../../piecewise/fraction.js";
import { button, byId, changeWatcher, create, fill, setBusy } from "../dom.js";
import type { InputForm } from "../input/form.js";
import { isLoopy, isNim, type Problem, type Step } from "../problem.js";
import { Query } from "../solving/query.js";
import { describeRound, describeScore, describeSides, describeStart } from "./commentary.js";
import { EchoGuard } from "./echo.js";
import { ListPicker } from "./list-picker.js";
import { PilePicker } from "./pile-picker.js";
import { type GameRecord, type Round, replay, restarted, undone } from "./record.js";
import { Records } from "./records.js";

const BUTTONS = Object.entries({ undo: undone, restart: restarted });

/** Brings the position and the newest result into sight together. Only piles too tall for that lie under the result. */
function placeResult(mayScroll: boolean): void {
  const table = byId("table");
  const isTall = table.classList.toggle("tall", table.offsetHeight > innerHeight);
  const { top, bottom } = byId("play-section").getBoundingClientRect();
  // Neither a board nor a form that is in use may be covered, so then the top goes out of sight.
  const block =
    isTall && (!byId("board").hidden || byId("move").matches(":focus-within")) ? "end" : "nearest";
  if (mayScroll && top < innerHeight && bottom > 0) table.scrollIntoView({ block });
}

/** Play against the perfect opponent. Each position and bonus has its own game, so no change of them loses one. */
export class Match {
  private readonly records = new Records();
  private readonly query: Query<"reply">;
  private readonly echoes = new EchoGuard(byId("play-section"));
  private readonly piles = new PilePicker(
    (step) => this.play(step),
    (message) => this.refuse(message),
  );
  private readonly list = new ListPicker((step) => this.play(step));
  private readonly isNew = changeWatcher();
  private record: GameRecord | undefined;

  constructor(
    private readonly form: InputForm,
    private readonly onChange: () => void,
  ) {
    this.query = new Query("reply", onChange);
    for (const [id, edit] of BUTTONS) byId(id).addEventListener("click", () => this.change(edit));
  }

  show(start: Problem | undefined): void {
    const bonus = start && isLoopy(start) ? ZERO : this.form.scene.bonus;
    byId("play-section").hidden = !start || !bonus;
    const record = start && bonus && this.records.find(start, bonus);
    if (record !== this.record) fill("play-message");
    this.record = record;
    const wasWaiting = this.unanswered() !== undefined;
    this.awaitReply();
    if (!this.isNew(this.record) || !this.record) return;
    this.draw(this.record);
    placeResult(wasWaiting && !this.unanswered());
  }

  private change(edit: (game: GameRecord) => GameRecord | undefined): void {
    const { record, records } = this;
    const edited = record && edit(record);
    if (!edited) return;
    records.replace(record, edited);
    this.record = records.find(record.start, record.bonus);
    fill("play-message");
    this.onChange();
  }

  private refuse(message: string): void {
    fill("play-message", message);
    this.echoes.noteMove();
    placeResult(true);
  }

  private unanswered(): Round | undefined {
    return this.record?.rounds.find(({ reply }) => !reply);
  }

  private play(step: Step): void {
    if (!this.record || this.unanswered()) return;
    const from = replay(this.record).now;
    this.echoes.noteMove();
    this.change((game) => ({ ...game, rounds: [...game.rounds, { from, step }] }));
  }

  private awaitReply(): void {
    const round = this.unanswered();
    const bonus = this.record?.bonus.toFraction();
    const question = round && bonus ? { problem: round.from, step: round.step, bonus } : undefined;
    const { result: reply, refusal } = this.query.ask(question);
    if (round && reply)
      this.change((game) => ({ ...game, rounds: [...game.rounds.slice(0, -1), { ...round, reply }] }));
    if (!refusal) return;
    this.change(undone);
    const tooLarge = "That move is taken back, since answering it is too large for this page.";
    this.refuse(refusal.isTooLarge ? tooLarge : refusal.message);
  }

  private draw(record: GameRecord): void {
    const standing = replay(record);
    const hasPiles = isNim(record.start);
    const isWaiting = this.unanswered() !== undefined;
    const focused = document.activeElement;
    const wasPlaying = byId("pickers").contains(focused) || byId("set-aside").contains(focused);
    byId("pile-picker").hidden = !hasPiles;
    for (const id of ["board", "moves-hint", "moves"]) byId(id).hidden = hasPiles;
    for (const [id, edit] of BUTTONS) byId(id).setAttribute("aria-disabled", `${!edit(record)}`);
    setBusy("pickers", isWaiting);
    (hasPiles ? this.piles : this.list).show(standing.now, standing.played, isWaiting);

    const [newest = [], ...earlier] = record.rounds.map(describeRound).reverse();
    fill("sides", describeSides(record));
    fill("newest", ...newest);
    fill("score", isWaiting ? "" : describeScore(record, standing));
    fill("history", ...earlier.map((lines) => create("li", "", ...lines)));
    byId("earlier").hidden = earlier.length === 0;
    this.offerReturn(record);
    // The control that had the focus may be gone, and then the result takes it.
    const isGone = (hasPiles || !isWaiting) && standing.ending;
    if (wasPlaying && (isGone || document.activeElement === document.body))
      byId("latest").focus({ preventScroll: true });
  }

  /** Says where the last game has gone, if the position or the bonus has changed under it. */
  private offerReturn(record: GameRecord): void {
    const other = this.records.besides(record);
    const note = byId("set-aside");
    note.replaceChildren();
    if (!other) return;
    const { rules: game, player, position } = other.start;
    const bonus = isLoopy(other.start) ? {} : { bonus: other.bonus.toFraction() };
    const compare = game === record.start.rules ? {} : { compare: "" };
    const back = (): void => this.form.go({ game, player, position, ...bonus, ...compare });
    note.append(
      `Your game from ${describeStart(other, record.start)} is set aside. `,
      button("", back, "Return to it"),
    );
  }
}
