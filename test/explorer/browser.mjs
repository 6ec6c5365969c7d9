import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const SITE = new URL("../../docs/site/", import.meta.url);
export const PAGE = new URL("index.html", SITE).href;
/** Only a guard against hangs: tests wait for states, never for a time. */
export const TIMEOUT = Number(process.env.PATIENCE ?? 120_000);

export const DESKTOP = { viewport: { width: 1200, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const ALERTS = '[role="alert"]:not(:empty)';
export const square = (index) => `#board [data-square="${index}"]`;

export function findProgram(variable, ...names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}

const browser = await chromium.launch({
  executablePath: findProgram("CHROMIUM", "chromium"),
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["gpu", "quic", "background-networking", "component-update", "sync"].map(
    (part) => `--disable-${part}`,
  ),
});
after(() => browser.close());

/** A page, and what tests do with it again and again. */
function toolsOf(page) {
  const sees = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  /** Waits until all that has happened is drawn, and no answer is awaited. */
  const settle = async () => {
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
  };
  const open = async (settings = {}) => {
    await page.goto(`${PAGE}#${new URLSearchParams(settings)}`);
    await settle();
  };
  const take = async (stones, pile) => {
    await page.selectOption("#pile", `pile ${pile}`);
    await page.fill("#take", `${stones}`);
    await page.press("#take", "Enter");
    await settle();
  };
  /** Pastes over all of a field's text. */
  const paste = async (selector, text) => {
    await page.locator(selector).selectText();
    await page.locator(selector).evaluate((field, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  };
  const textOf = (selector) => page.locator(selector).textContent();
  const count = (selector) => page.locator(selector).count();
  const downloaded = async (kind) => {
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(`#download-${kind}`)]);
    return readFileSync(await file.path(), "utf8");
  };
  return { page, sees, settle, open, take, paste, textOf, count, downloaded };
}

/** A test on a fresh page, which must log no error and make no request. */
export function scenario(name, device, run) {
  test(name, async () => {
    const page = await browser.newPage(device);
    page.setDefaultTimeout(TIMEOUT);
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(?:file|blob|data):/.test(request.url()) || faults.push(request.url()));
    try {
      await run(toolsOf(page));
    } finally {
      await page.close();
    }
    // From a file, typedoc's pages are refused their icons until a script supplies them.
    assert.deepEqual(
      faults.filter((fault) => !fault.includes("api/assets/icons.svg")),
      [],
    );
  });
}

/** The same test with a mouse and on a phone. `press` clicks or taps. */
export function onBoth(name, run) {
  for (const [device, kind, verb] of [
    [DESKTOP, "desktop", "click"],
    [PHONE, "phone", "tap"],
  ]) {
    scenario(`${name} (${kind})`, device, (tools) => {
      const press = async (selector, options) => {
        await tools.page.locator(selector).first()[verb](options);
        await tools.settle();
      };
      return run({ ...tools, press });
    });
  }
}
