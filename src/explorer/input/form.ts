import { byId, fill } from "../dom.js";
import { zoomSettings } from "../plot/range.js";
import { pushAddress, readAddress, replaceAddress } from "./address.js";
import { Edits } from "./edits.js";
import { Menu } from "./menu.js";
import {
  FIELDS,
  type Field,
  positionInOneLine,
  readScene,
  type Scene,
  type Settings,
  Zooms,
} from "./scene.js";
import { emptyBoard, openingPosition } from "./start.js";

/** How many milliseconds to wait for the next key, before complaining of what is typed. */
const PATIENCE = 2000;

/** The fields, kept in step with the address. A slip is passed over for as long as it may be typing in progress. */
export class InputForm {
  scene: Scene = { faults: {} };
  private settings: Settings = readAddress();
  /** The position as it was last given, which a change of the rules never loses. */
  private position = "";
  private readonly menu = new Menu();
  private readonly edits = new Edits(byId("fields"));
  private readonly zooms = new Zooms();
  private complaint: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {
    const fields = byId("fields");
    fields.addEventListener("input", (event) => this.readField(event));
    fields.addEventListener("paste", (event) => this.paste(event));
    fields.addEventListener("focusout", () => this.finishEdit());
    fields.addEventListener("keydown", ({ key }) => key === "Enter" && this.finishEdit());
    addEventListener("popstate", () => this.adopt(readAddress()));
    this.adopt(this.settings);
  }

  /** Goes to another game or position, as a step that Back undoes. */
  go(changes: Partial<Settings>): void {
    const write = this.isSound() ? pushAddress : replaceAddress;
    this.adopt({ ...this.settings, ...zoomSettings(undefined), ...changes });
    write(this.settings);
  }

  /** Changes N or the zoom. */
  adjust(changes: Partial<Settings>): void {
    this.adopt({ ...this.settings, ...changes });
    replaceAddress(this.settings);
  }

  /** Only such settings stay in the history, so that Back never lands on a slip. */
  private isSound(): boolean {
    return Object.keys(readScene(this.settings).faults).length === 0;
  }

  private adopt(settings: Settings): void {
    this.settings = settings;
    this.position = settings.position;
    this.menu.setFields(settings.game);
    for (const name of ["player", "position", "compare", "bonus"] as const) {
      byId<HTMLInputElement>(name).value = settings[name];
    }
    this.finishEdit();
    this.zooms.keep(this.scene);
  }

  /** A browser would put spaces for the line breaks in a board or a list. */
  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    const isList = (event.target as Element).id.startsWith("parameter");
    const line = isList
      ? text.trim().replace(/[\s,]*[\r\n]\s*/g, ",")
      : positionInOneLine(text, this.settings.game);
    // It alone inserts text so that the field's own undo still works.
    document.execCommand("insertText", false, line);
  }

  private readField(event: Event): void {
    const { id, value } = event.target as HTMLInputElement;
    const { sample } = this.menu;
    if (id === "game")
      this.go({ game: sample, player: "left", position: openingPosition(sample), compare: "" });
    else if (id === "player") this.go({ player: value });
    else this.type(id.startsWith("parameter") ? "game" : (id as Field), value, event);
  }

  private type(field: Field, text: string, event: Event): void {
    const wasSound = this.isSound();
    if (field === "position") this.position = text;
    if (field === "game") this.setRules(this.menu.typed);
    else this.settings = { ...this.settings, [field]: text };
    const typed = readScene(this.settings);
    if (typed.problem) Object.assign(this.settings, zoomSettings(this.zooms.find(typed)));
    if (field !== "bonus" && this.edits.begins(event) && wasSound) pushAddress(this.settings);
    else replaceAddress(this.settings);

    const { faults } = readScene(this.settings);
    const isAtFault = FIELDS.some((name) => faults[name] && (name === field || !this.scene.faults[name]));
    if (isAtFault) this.forbear(field);
    else this.publish();
  }

  /** The position stays, unless the parameters fix a board that it does not fit. */
  private setRules(game: string): void {
    this.settings = { ...this.settings, game, position: this.position };
    const { setting, problem } = readScene(this.settings);
    if (setting && !problem) this.settings.position = emptyBoard(setting.rules) ?? this.position;
    byId<HTMLInputElement>("position").value = this.settings.position;
  }

  private forbear(field: Field): void {
    clearTimeout(this.complaint);
    this.complain(field, undefined);
    this.complaint = setTimeout(() => this.publish(), PATIENCE);
  }

  private finishEdit(): void {
    this.edits.end();
    this.publish();
  }

  private publish(): void {
    clearTimeout(this.complaint);
    this.scene = readScene(this.settings);
    for (const field of FIELDS) this.complain(field, this.scene.faults[field]);
    this.menu.describe(this.scene.setting);
    this.onChange();
  }

  private complain(field: Field, message: string | undefined): void {
    fill(`${field}-message`, message ?? "");
    for (const input of document.querySelectorAll(`[aria-describedby="${field}-message"]`)) {
      input.setAttribute("aria-invalid", `${message !== undefined}`);
    }
  }
}
