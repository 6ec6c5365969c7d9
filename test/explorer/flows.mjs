// The main flows, for the engines that run no other test. They need only the few tools that each driver has.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { checkTheorem } from "../../dist/index.js";
import { PAGE, TIMEOUT } from "./browser.mjs";

/** Asks again and again, until there is an answer. */
export async function until(ask, what) {
  for (const deadline = Date.now() + TIMEOUT; Date.now() < deadline; await pause(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`Waited in vain for ${what}`);
}

/** `downloaded(id, name)` clicks a button, and gives the text of the file of that name. */
export async function mainFlows({ goto, evaluate, click, downloaded }) {
  const textOf = (selector) => evaluate((at) => document.querySelector(at)?.textContent ?? "", selector);
  const sees = (selector, words) => until(async () => (await textOf(selector)).includes(words), words);
  const settle = () => until(() => evaluate(() => !document.querySelector('[aria-busy="true"]')), "rest");
  const open = async (address, verdict) => {
    await goto("about:blank");
    await goto(address);
    await evaluate(() => {
      window.faults = [];
      addEventListener("error", ({ message }) => window.faults.push(message));
    });
    await sees("#verdict", verdict);
    await settle();
  };
  const hasNoFaults = async () => assert.deepEqual(await evaluate(() => window.faults), []);

  async function checkDownloads({ csv, tex }) {
    assert.match(await downloaded("#download-svg", "payoff.svg"), /^<svg.*bonus N.*<\/svg>\s*$/s);
    assert.match(await downloaded("#download-csv", "payoff.csv"), csv);
    assert.match(await downloaded("#download-tex", "payoff.tex"), tex);
    assert.match(await downloaded("#download-phases", "phases.svg"), /^<svg.*x → 1/s);
    assert.deepEqual(checkTheorem(JSON.parse(await downloaded("#download-proof", "theorem.json"))).rest, [2]);
    await hasNoFaults();
  }

  // The paper's example.
  await open(`${PAGE}#bonus=3`, "At N = 3, (5,4,2) has payoff 2");
  await sees("#plot", "(1,4,2)");
  await sees("#map", "x = 5, y = 4: 2");
  await checkDownloads({ csv: /",0,3,1,-1\n/, tex: /\\begin\{cases\}/ });

  // At N = 0 the players take the piles in turn.
  await open(`${PAGE}#position=1000001+1000000+2`, "has payoff 3");
  await checkDownloads({ csv: /",0,3,1,-1\n/, tex: /^%[^\n]*\n\$f_[^\n]{20,200}dist[^\n]{20,200}\$\n$/ });

  // The opponent takes the last stone, and the bonus.
  await open(`${PAGE}#position=1+1&bonus=3`, "has payoff -3");
  await click('#stones [data-left="0"]');
  await sees("#score", "Game over. You lose by 3.");
  await hasNoFaults();

  // Left's one jump leaves Right with no move.
  await open(`${PAGE}#game=konane&position=xo..&bonus=2`, "has payoff 3");
  const shared = await evaluate(() => location.href);
  await open(shared.replace(/\W+$/, ""), "has payoff 3");
  assert.equal(await evaluate(() => document.querySelector("#position").value), "xo..");
  await hasNoFaults();
}
