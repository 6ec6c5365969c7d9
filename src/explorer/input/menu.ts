import { CATALOGUE } from "../../rulesets/catalogue.js";
import { type Entry, plainName } from "../../rulesets/entry.js";
import { byId, changeWatcher, create, fill } from "../dom.js";
import { catalogueEntry, gameIn, SCORING_NIM, type Setting, settingsIn } from "../problem.js";
import { labelOf } from "../solving/refusal.js";
import { describeRules } from "./rules.js";

const titleOf = ({ name, title }: Entry): string => (name === SCORING_NIM ? "Scoring Nim" : title);

/** What a setting of Nim is while its field is empty. */
const USUAL: Readonly<Record<string, string>> = {
  weights: "1,1,1",
  "max-take": "any",
  "per-pile": "0",
  last: "N",
};

function field(id: string, name: string, placeholder: string): HTMLElement {
  const input = create("input", "");
  const attributes = { id, placeholder, autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  for (const [attribute, value] of Object.entries(attributes)) input.setAttribute(attribute, value);
  input.setAttribute("aria-describedby", "game-message");
  return create("label", "", labelOf(name), input);
}

const inputsIn = (id: string): HTMLInputElement[] => [...byId(id).querySelectorAll("input")];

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
    return catalogueEntry(this.select.value)?.usage ?? SCORING_NIM;
  }

  /** The chosen game with the parameters and settings that are typed. */
  get typed(): string {
    const { settings = [] } = catalogueEntry(this.select.value) ?? {};
    const varied = inputsIn("settings")
      .map(({ value }, i) => `${settings[i].name}=${value.trim()}`)
      .filter((setting) => !/^[^=]*=$|^max-take=any$/i.test(setting));
    return [this.select.value, ...inputsIn("parameters").map(({ value }) => value), ...varied].join(":");
  }

  setFields(rules: string): void {
    const entry = catalogueEntry(rules);
    const { parameters = [], settings = [] } = entry ?? {};
    const [, ...texts] = rules.split(":");
    this.select.value = entry?.name ?? "";
    if (this.isNewEntry(entry)) {
      const fields = parameters.map(({ name, sample, isOptional }, i) =>
        field(`parameter-${i}`, name, isOptional ? sample : ""),
      );
      byId("parameters").replaceChildren(...fields);
      byId("settings").replaceChildren(
        ...settings.map(({ name }) => field(`parameter-${name}`, name, USUAL[name] ?? "")),
      );
      byId("variants").hidden = settings.length === 0;
    }
    for (const [i, input] of inputsIn("parameters").entries()) input.value = texts[i] ?? "";
    const varied = settingsIn(rules);
    for (const [i, input] of inputsIn("settings").entries())
      input.value = varied.get(plainName(settings[i].name)) ?? "";
    if (settings.length > 0 && texts.length > 0) byId<HTMLDetailsElement>("variants").open = true;
  }

  /** Says what the game is, and shows the fields that it has a use for. */
  describe(setting: Setting | undefined): void {
    const entry = catalogueEntry(this.select.value);
    fill("rules", ...(entry ? describeRules(entry, setting) : []));
    byId("player-field").hidden = !(setting && gameIn(setting).ruleset.partizan);
    for (const id of ["compare-field", "bonus-field"]) byId(id).hidden = entry?.isLoopy === true;
    byId<HTMLInputElement>("compare").placeholder = entry?.name === SCORING_NIM ? "e.g. 5 4 1" : "optional";
  }
}
