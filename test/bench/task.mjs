// One measurement, in a process of its own. Prints { seconds, megabytes, result }.
const [topic, task, input] = process.argv.slice(2);
const { tasks } = await import(topic);
const started = performance.now();
const result = await tasks[task](JSON.parse(input));
const seconds = (performance.now() - started) / 1000;
console.log(JSON.stringify({ seconds, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6, result }));
