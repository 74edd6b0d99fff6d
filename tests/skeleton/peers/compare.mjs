// Reads the lines of charts.cpp, and hands them to other people's programs: SCION's SCXML
// interpreter, Graphviz and Mermaid.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { createContext } from "node:vm";
import scion from "@scion-scxml/scxml";
import { JSDOM } from "jsdom";

async function interpreter(scxml, calls) {
  // The exported guards are all false. These go by the count of calls, as ours do.
  const guards = new Proxy({}, { get: (_, name) => calls.length % 3 === Number(name[1]) });
  const log = (_label, name) => calls.push(name);
  const text = scxml.replace(/(<data id="guards" expr=)"[^"]*"/, '$1"host.guards"');
  const model = await promisify(scion.documentStringToModel)("chart.scxml", text);
  const context = createContext({ host: { guards } });
  const made = await new Promise((done, fail) => model.prepare((error, it) => (error ? fail(error) : done(it)), context));
  const running = new scion.core.Statechart(made, { console: { log } });
  // SCION enters and exits by depth, and only then in the document's order, as the W3C has it.
  for (const state of running._model.descendants) state.depth = 0;
  let steps = 0;
  running.on("onSmallStepBegin", () => assert(++steps < 25 * 1000, "SCION never comes to rest"));
  return running;
}

async function compareRun({ seed, scxml, steps }) {
  const calls = [];
  const theirs = await interpreter(scxml, calls);
  steps.forEach(([event, hooks, states], step) => {
    const before = calls.length;
    const now = step === 0 ? theirs.start() : theirs.gen(event);
    const found = [calls.slice(before).join(" "), now.sort((a, b) => a.slice(1) - b.slice(1)).join("+")];
    assert.deepEqual(found, [hooks, states], `seed ${seed}, step ${step}: SCION has ${found} after ${JSON.stringify(steps.slice(0, step + 1))}\n${scxml}`);
  });
  return steps.length;
}

// A diagram that parses may still have lost a state to a keyword, so they are counted.
async function parseDiagrams({ name, states, dot, mermaid: text, scxml }) {
  const { default: mermaid } = await import("mermaid");
  const drawn = JSON.parse(execFileSync("dot", ["-Tjson0"], { input: dot }));
  assert.equal(drawn.objects.filter((node) => node.shape !== "point").length, states, `Graphviz on ${name}`);
  await mermaid.parse(text);
  const { db } = await mermaid.mermaidAPI.getDiagramFromText(text);
  db.extract(db.getRootDocV2());
  const { nodes, edges } = db.getData();
  const real = nodes.filter((node) => !/^state(Start|End)$/.test(node.shape) && !node.id.startsWith("any_in_"));
  assert.deepEqual([real.length, edges.length], [states, text.split("-->").length - 1], `Mermaid on\n${text}`);
  await interpreter(scxml, []);
}

globalThis.window = new JSDOM().window; // Mermaid looks for these
globalThis.Element = window.Element;
const charts = readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
let runs = 0, steps = 0, names = 0;
for (const chart of charts) {
  if (chart.steps) (steps += await compareRun(chart)), ++runs;
  else await parseDiagrams(chart), ++names;
}
assert(runs >= 2000 && names >= 100, `there were only ${runs} runs and ${names} diagrams`);
console.log(`ok: SCION agrees on ${steps} steps of ${runs} random charts, and ${names} sets of diagrams parse`);
