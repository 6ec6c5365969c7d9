import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, TIMEOUT } from "./browser.mjs";
import { mainFlows, until } from "./flows.mjs";

test("the main flows work in Firefox", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "downloads-"));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    extraPrefsFirefox: {
      // With no look-ups of names, it makes none of its own requests.
      "network.dns.disabled": true,
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.viewableInternally.enabledTypes": "",
    },
    timeout: TIMEOUT,
  });
  t.after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(TIMEOUT);
  const click = (selector) => page.locator(selector).click();
  await mainFlows({
    goto: (address) => page.goto(address),
    evaluate: (...call) => page.evaluate(...call),
    click,
    async downloaded(button, name) {
      const path = join(folder, name);
      await click(button);
      // The file is empty until it is whole.
      const text = await until(() => existsSync(path) && readFileSync(path, "utf8"), name);
      rmSync(path);
      return text;
    },
  });
});
