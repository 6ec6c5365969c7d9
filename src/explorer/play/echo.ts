/** A second tap counts as part of the first within so many milliseconds, and so many pixels. */
const ECHO_TIME = 500;
const ECHO_DISTANCE = 40;

/**
 * Swallows the second half of a double click or tap whose first half made a move. By then the opponent has
 * answered and the page has changed, so it would land on a move, or a button, that nobody chose.
 */
export class EchoGuard {
  private press: PointerEvent | undefined;
  private moving: PointerEvent | undefined;

  constructor(area: HTMLElement) {
    addEventListener("pointerdown", (event) => (this.press = event), { capture: true });
    addEventListener("click", (event) => this.screen(event), { capture: true });
    area.addEventListener("keydown", (event) => {
      // A move made by a key is not the work of the last tap.
      this.press = undefined;
      // A key that is held down would undo the whole game.
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
  }

  noteMove(): void {
    this.moving = this.press;
  }

  private screen(click: MouseEvent): void {
    if (this.isEcho(click)) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      this.moving = undefined;
    }
  }

  /** A mouse counts its own clicks. Not every browser counts taps, and a click by keyboard has no count. */
  private isEcho({ detail }: MouseEvent): boolean {
    const { press, moving } = this;
    if (!press || !moving || detail === 0) return false;
    const distance = Math.hypot(press.clientX - moving.clientX, press.clientY - moving.clientY);
    const isQuick = press.timeStamp - moving.timeStamp < ECHO_TIME && distance < ECHO_DISTANCE;
    return detail > 1 || (press.pointerType !== "mouse" && isQuick);
  }
}
