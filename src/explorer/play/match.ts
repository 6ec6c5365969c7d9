import { type Fraction, ZERO } from "../../piecewise/fraction.js";
import { button, byId, changeWatcher, create, fill, setBusy } from "../dom.js";
import type { InputForm } from "../input/form.js";
import { isLoopy, keyOf, type Problem, SCORING_NIM, type Step } from "../problem.js";
import { Query } from "../solving/query.js";
import { describeRound, describeScore, describeSides, describeStart } from "./commentary.js";
import { EchoGuard } from "./echo.js";
import { ListPicker } from "./list-picker.js";
import { PilePicker } from "./pile-picker.js";
import { type GameRecord, type Round, standingOf } from "./record.js";

const nameOf = (start: Problem, bonus: Fraction): string => `${keyOf(start)} ${bonus.toFraction()}`;

/** The newest result clings to the foot of the screen. A game that it would cover is moved up, if there is room. */
function uncover(section: HTMLElement): void {
  const { top, height } = section.getBoundingClientRect();
  if (0 < top && top < innerHeight && height < innerHeight) section.scrollIntoView({ block: "nearest" });
}

/** Play against the perfect opponent. Each position and bonus has its own game, so no change of them loses one. */
export class Match {
  private readonly records = new Map<string, GameRecord>();
  private readonly query: Query<"reply">;
  private readonly echoes = new EchoGuard(byId("play-section"));
  private readonly piles = new PilePicker((step) => this.play(step));
  private readonly list = new ListPicker((step) => this.play(step));
  private readonly isNew = changeWatcher();
  private record: GameRecord | undefined;
  /** The game in which a move was last made. */
  private latest: GameRecord | undefined;

  constructor(
    private readonly form: InputForm,
    private readonly onChange: () => void,
  ) {
    this.query = new Query("reply", onChange);
    byId("undo").addEventListener("click", () => this.change((rounds) => rounds.slice(0, -1)));
    byId("restart").addEventListener("click", () => this.change(() => []));
  }

  show(start: Problem | undefined): void {
    const bonus = start && isLoopy(start) ? ZERO : this.form.scene.bonus;
    byId("play-section").hidden = !start || !bonus;
    const name = start && bonus && nameOf(start, bonus);
    if (!name) this.record = undefined;
    else if (!this.record || name !== nameOf(this.record.start, this.record.bonus)) {
      this.record = this.records.get(name) ?? { start, bonus, rounds: [] };
      fill("play-message");
    }
    const wasWaiting = this.unanswered() !== undefined;
    this.awaitReply();
    if (this.isNew(this.record) && this.record) this.draw(this.record);
    if (wasWaiting && !this.unanswered()) uncover(byId("play-section"));
  }

  private change(rounds: (played: readonly Round[]) => readonly Round[]): void {
    if (!this.record) return;
    this.latest = this.record = { ...this.record, rounds: rounds(this.record.rounds) };
    this.records.set(nameOf(this.record.start, this.record.bonus), this.record);
    fill("play-message");
    this.onChange();
  }

  private unanswered(): Round | undefined {
    return this.record?.rounds.find(({ reply }) => !reply);
  }

  private play(step: Step): void {
    if (!this.record || this.unanswered()) return;
    const from = standingOf(this.record).now;
    this.echoes.noteMove();
    this.change((rounds) => [...rounds, { from, step }]);
  }

  private awaitReply(): void {
    const [round, bonus] = [this.unanswered(), this.record?.bonus.toFraction()];
    const question = round && bonus ? { problem: round.from, step: round.step, bonus } : undefined;
    const { result: reply, refusal } = this.query.ask(question);
    if (round && reply) this.change((rounds) => [...rounds.slice(0, -1), { ...round, reply }]);
    if (!refusal) return;
    this.change((rounds) => rounds.slice(0, -1));
    const tooLarge = "That move is taken back, since answering it is too large for this page.";
    fill("play-message", refusal.isTooLarge ? tooLarge : refusal.message);
  }

  private draw(record: GameRecord): void {
    const standing = standingOf(record);
    const isNim = record.start.rules === SCORING_NIM;
    const isWaiting = this.unanswered() !== undefined;
    [byId("pile-picker").hidden, byId("list-picker").hidden] = [!isNim, isNim];
    // The moves on offer are always the player's, so they wait for the opponent's reply.
    setBusy("pickers", isWaiting);
    if (!isWaiting || isNim) (isNim ? this.piles : this.list).show(standing.now);

    const [newest = [], ...earlier] = record.rounds.map(describeRound).reverse();
    fill("sides", describeSides(record));
    fill("newest", ...newest);
    fill("score", isWaiting ? "" : describeScore(record, standing));
    fill("history", ...earlier.map((lines) => create("li", "", ...lines)));
    byId("earlier").hidden = earlier.length === 0;
    byId("latest").classList.toggle("begun", record.rounds.length > 0);
    this.offerReturn(record);
  }

  /** Says where the game has gone, if the position or the bonus has changed under it. */
  private offerReturn(record: GameRecord): void {
    const { latest } = this;
    const note = byId("set-aside");
    note.replaceChildren();
    if (!latest || latest === record || latest.rounds.length === 0) return;
    const { rules: game, player, position } = latest.start;
    const bonus = isLoopy(latest.start) ? {} : { bonus: latest.bonus.toFraction() };
    const compare = game === record.start.rules ? {} : { compare: "" };
    const back = (): void => this.form.go({ game, player, position, ...bonus, ...compare });
    note.append(`Your game from ${describeStart(latest)} is set aside. `, button("", back, "Return to it"));
  }
}
