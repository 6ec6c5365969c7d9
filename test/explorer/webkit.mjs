// WebKitGTK has Safari's engine. It is driven over WebDriver, on a screen of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { findProgram } from "./browser.mjs";
import { mainFlows, until } from "./flows.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("the main flows work in WebKit", async (t) => {
  const port = await freePort();
  const command = ["--auto-servernum", findProgram("WEBKIT", "WebKitWebDriver"), `--port=${port}`];
  const driver = spawn(findProgram("XVFB_RUN", "xvfb-run"), command, { detached: true, stdio: "ignore" });
  // The screen, the driver and the browser are one group of processes.
  t.after(() => process.kill(-driver.pid));
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => false), "the driver");
  const session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
  const evaluate = (run, ...args) =>
    post(`${session}/execute/sync`, { script: `return (${run})(...arguments)`, args });
  const click = async (value) => {
    const [element] = Object.values(await post(`${session}/element`, { using: "css selector", value }));
    await post(`${session}/element/${element}/click`, {});
  };
  await mainFlows({
    goto: (url) => post(`${session}/url`, { url }),
    evaluate,
    click,
    /** The driver cannot answer the dialog that saves a file, so the file is read from its link. */
    async downloaded(button, name) {
      await evaluate(() => {
        window.saved = {};
        HTMLAnchorElement.prototype.click = async function () {
          window.saved[this.download] = await (await fetch(this.href)).text();
        };
      });
      await click(button);
      return until(() => evaluate((file) => window.saved[file], name), name);
    },
  });
});
