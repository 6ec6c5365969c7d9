import open from "open";

const page = new URL("../docs/site/index.html", import.meta.url).href;
console.log(`The explorer is at ${page}`);
if (!process.env.CI) await open(page);
