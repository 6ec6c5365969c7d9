/** After a pause of so many milliseconds, typing is a new edit. */
const PAUSE = 3000;

/**
 * Divides keystrokes into edits, each of which is one step for the Back button. An edit ends with Enter, on
 * leaving the field, at a pause, or when what was typed begins to be erased.
 */
export class Edits {
  private latest: { time: number; hasTyped: boolean } | undefined;

  constructor(fields: HTMLElement) {
    fields.addEventListener("beforeinput", ({ target, inputType }) => {
      const { selectionStart, selectionEnd } = target as HTMLInputElement;
      const erases = inputType.startsWith("delete") || selectionStart !== selectionEnd;
      if (erases && this.latest?.hasTyped) this.end();
    });
  }

  end(): void {
    this.latest = undefined;
  }

  /** Takes note of a change to a field, and tells whether it begins an edit. */
  begins({ inputType = "" }: Partial<InputEvent>): boolean {
    const isNew = !this.latest || Date.now() - this.latest.time > PAUSE;
    this.latest = { time: Date.now(), hasTyped: !inputType.startsWith("delete") };
    return isNew;
  }
}
