// Fingers, sent through the browser's own input handling, so that it decides what scrolls.

const STEPS = 8;

/** The middle of an element, once it is in view. */
export async function middleOf(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  // Events carry their own time, so that a busy machine cannot turn a tap into a long press.
  let timestamp = Date.now() / 1000;
  const send = (type, points, pause = 0.02) => {
    timestamp += pause;
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  return {
    /** `pause` is in seconds, since the last touch. */
    async tap(point, pause = 2) {
      await Promise.all([send("touchStart", [point], pause), send("touchEnd", [])]);
    },
    /** Each finger goes from its x and y by its dx and dy. */
    async drag(...fingers) {
      const at = (share) =>
        fingers.map(({ x, y, dx = 0, dy = 0 }) => ({ x: x + share * dx, y: y + share * dy }));
      const moves = Array.from({ length: STEPS }, (_, step) => at((step + 1) / STEPS));
      await Promise.all([send("touchStart", at(0), 2), ...moves.map((points) => send("touchMove", points))]);
      // After a rest, the page does not fly on.
      await send("touchEnd", [], 1);
    },
  };
}
