// Fingers, sent through the browser's own input handling, so that it decides what scrolls.

const STEPS = 4;

/** The middle of an element, once it is in view with any picture that it is part of. */
export async function middleOf(locator) {
  await locator.evaluate((element) =>
    (element.closest("svg") ?? element).scrollIntoView({ block: "center" }),
  );
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points, timestamp) => {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  let tapped;
  return {
    /** A tap carries its own time, so that it comes `pause` seconds after the last however busy the machine is. */
    async tap(point, pause) {
      tapped = pause ? tapped + pause : Date.now() / 1000;
      await Promise.all([send("touchStart", [point], tapped), send("touchEnd", [], tapped + 0.02)]);
    },
    /** Each finger goes from its x and y by its dx and dy. */
    async drag(...fingers) {
      const at = (step) =>
        fingers.map(({ x, y, dx = 0, dy = 0 }) => ({
          x: x + (step * dx) / STEPS,
          y: y + (step * dy) / STEPS,
        }));
      // A wait before the first move could turn the touch into a long press.
      await Promise.all([send("touchStart", at(0)), send("touchMove", at(1))]);
      for (let step = 2; step <= STEPS; step++) await send("touchMove", at(step));
      await send("touchEnd", []);
    },
  };
}
