import { CATALOGUE } from "../../games/catalogue.js";
import type { Entry } from "../../games/entry.js";
import type { Parameter } from "../../games/parameters.js";
import { byId, changeWatcher, create, fill } from "../dom.js";
import { entryOf, gameIn, SCORING_NIM, type Setting } from "../problem.js";

const titleOf = ({ name, title }: Entry): string => (name === SCORING_NIM ? "Scoring Nim" : title);

function rulesOf({ name, summary, points, isLoopy }: Entry, hasOwnEnding: boolean): string {
  if (isLoopy) return `${summary}. Play can repeat, and if it never ends the game is a draw.`;
  const ending = hasOwnEnding
    ? ""
    : " A player who cannot move ends the game, and the other scores a bonus N.";
  const rules =
    name === SCORING_NIM
      ? "Take stones from one pile. Each scores 1, and the last also scores a bonus N."
      : `${summary}. Points: ${points.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}.${ending}`;
  return `${rules} The payoff is the first player's lead under best play.`;
}

function parameterField({ name }: Parameter<unknown>, i: number): HTMLElement {
  const input = create("input", "");
  const attributes = {
    id: `parameter-${i}`,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  };
  for (const [attribute, value] of Object.entries(attributes)) input.setAttribute(attribute, value);
  input.setAttribute("aria-describedby", "game-message");
  return create("label", "", name[0].toUpperCase() + name.slice(1), input);
}

/** The choice of a game, with its parameters and its rules in words. */
export class Menu {
  private readonly select = byId<HTMLSelectElement>("game");
  private readonly isNewEntry = changeWatcher();

  constructor() {
    const others = CATALOGUE.filter(({ name }) => name !== SCORING_NIM);
    others.sort((a, b) => a.title.localeCompare(b.title, "en"));
    const entries = [...CATALOGUE.filter(({ name }) => name === SCORING_NIM), ...others];
    this.select.append(...entries.map((entry) => new Option(titleOf(entry), entry.name)));
  }

  /** The chosen game with its sample parameters. */
  get sample(): string {
    return entryOf(this.select.value)?.usage ?? SCORING_NIM;
  }

  /** The chosen game with the parameters that are typed. */
  get typed(): string {
    return [this.select.value, ...this.inputs().map(({ value }) => value)].join(":");
  }

  setFields(rules: string): void {
    const entry = entryOf(rules);
    const parameters = entry?.parameters ?? [];
    this.select.value = entry?.name ?? "";
    if (this.isNewEntry(entry)) byId("parameters").replaceChildren(...parameters.map(parameterField));
    const [, ...texts] = rules.split(":");
    for (const [i, input] of this.inputs().entries()) {
      input.value = texts[i] ?? (parameters[i].isOptional ? parameters[i].sample : "");
    }
  }

  /** Says what the game is, and shows the fields that it has a use for. */
  describe(setting: Setting | undefined): void {
    const entry = entryOf(this.select.value);
    const ruleset = setting && gameIn(setting).ruleset;
    fill("rules", entry ? rulesOf(entry, ruleset?.terminalPayoff !== undefined) : "");
    byId("player-field").hidden = !ruleset?.partizan;
    for (const id of ["compare-field", "bonus-field"]) byId(id).hidden = entry?.isLoopy === true;
    byId<HTMLInputElement>("compare").placeholder = entry?.name === SCORING_NIM ? "e.g. 5 4 1" : "optional";
  }

  private inputs(): HTMLInputElement[] {
    return [...byId("parameters").querySelectorAll("input")];
  }
}
