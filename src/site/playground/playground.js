// Joins the editors, the game, the stored drafts and the page's address.
//
// A tab shows what its own address holds. To show anything else, it goes to a new address.
import { isSame, makeDrafts, noDraft } from "./drafts.js";
import { makeEditor } from "./editor.js";
import { makeGame } from "./game.js";
import { makeKeys } from "./keys.js";
import { pack, unpack } from "./link.js";
import { Machine, hasError } from "./machine.js";

const element = (selector) => document.querySelector(selector);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const say = (text) => { element("#notice").textContent = text; };

// If this fails, index.html says so.
const { shipped, places } = await (await fetch("content.json", { cache: "no-cache", signal: AbortSignal.timeout(30000) })).json();
const names = Object.keys(shipped);

// The task. A chapter's number isn't part of its identity, so links and drafts outlive a renumbering.
let address; // as this page last set it
const asked = new URLSearchParams(location.hash.slice(1));
const taskOf = (name) => name.replace(/^\d[^_]*_/, "");
const found = places.find(({ name }) => taskOf(name) === taskOf(asked.get("try") ?? ""));
const place = found ?? places[0];
if (!found) say("This link's task no longer exists, so this is free play.");

// The edits. An address can be a moment behind the typing, or too short for it, so its entry in the tab's
// history also names the stored draft. Only an address that is new to the tab, and has no edits, takes the latest.
const drafts = makeDrafts(taskOf(place.name));
const linked = asked.has("edits") ? await unpack(asked.get("edits"), names).catch((error) => say(error.message)) : undefined;
const stored = drafts.withId(history.state?.id) ?? (linked ? drafts.like({ edits: linked }) : history.state ? undefined : drafts.latest());
const opened = stored ?? { ...noDraft, edits: linked ?? {} };
if (!history.state) {
  const entry = stored ? await entryFor(stored) : [{}, ""];
  history.replaceState(...entry);
}
address = location.href;

const machines = new Map(names.map((name) => [name, new Machine(name, shipped[name], opened.good[name] ?? shipped[name])]));
const files = new Map(names.map((name) => {
  const tab = make("button", { textContent: name, onclick: () => show(name) }), pane = make("div");
  element("#tabs").append(tab);
  element("#editors").append(pane);
  const text = opened.edits[name] ?? shipped[name];
  return [name, { tab, pane, editor: makeEditor({ parent: pane, machine: name, text, onEdit: () => edited(name) }) }];
}));
const textOf = (name) => files.get(name).editor.text();
const changes = (text) => Object.fromEntries(names.map((name) => [name, text(name)]).filter(([name, text]) => text !== shipped[name]));
const draft = () => ({ edits: changes(textOf), good: changes((name) => machines.get(name).good) });
const editedNames = Object.keys(draft().edits);

const game = makeGame({
  holder: element("#frame"), machines, textOf, scripts: [place.script, places[0].script],
  onChange() { keepDraft(); refresh(); },
  onLostWay: () => say("Your flow no longer leads to this task's screen, so the game starts from the beginning."),
});

// Showing.

let shown = place.page || editedNames.includes(place.machine) ? place.machine : editedNames[0] ?? place.machine;
function show(name) {
  shown = name;
  refresh();
}

function refresh() {
  for (const [name, { pane, tab, editor }] of files) {
    const findings = machines.get(name).findingsFor(textOf(name));
    if (findings) editor.mark(findings);
    pane.hidden = name !== shown;
    tab.setAttribute("aria-pressed", name === shown);
    tab.className = hasError(findings) ? "error" : textOf(name) === shipped[name] ? "" : "edited";
  }
  showVerdict(machines.get(shown), files.get(shown).editor);
  element("#stack ol").replaceChildren(...game.stack.map((name) => make("li", { textContent: name })));
  element("#ended").hidden = !game.ending;
  element("#ended p").textContent = game.ending;
  element("#earlier").hidden = !drafts.hasOtherThan(draft());
}

function showVerdict(machine, editor) {
  const text = editor.text(), [level, sentence] = machine.verdictOn(text);
  const initialOf = (flow) => flow.match(/^\s*["']?initial["']?\s*=\s*["']+(\w+)/m)?.[1];
  const needsRestart = machine.name === "flow" && text === machine.running && initialOf(text) !== initialOf(game.firstFlow);
  Object.assign(element("#verdict"), { className: level, textContent: sentence });
  element("#needs-restart").hidden = !needsRestart;

  const findings = machine.findingsFor(text) ?? [];
  if (findings === element("#findings").shown) return; // or a button would lose the focus
  element("#findings").shown = findings;
  element("#findings").replaceChildren(...findings.map(({ line, level, message }) => make("button", {
    className: level, textContent: line ? `Line ${line}: ${message}` : message,
    onclick() { editor.goTo(line); editor.focus(); },
  })));
}

// Keeping. What is typed is stored at once, and the address follows when typing pauses.

let isTypedIn = false, kept, isStored = true;
function keepDraft() {
  const text = JSON.stringify(draft());
  if (!isTypedIn || text === kept) return;
  kept = text;
  try {
    drafts.save(draft());
    isStored = true;
  } catch {
    isStored = false;
  }
  element("#unstored").hidden = isStored;
  const id = isStored ? drafts.ownId : undefined;
  if (location.href === address && history.state?.id !== id) history.replaceState({ id }, "");
}
addEventListener("beforeunload", (event) => {
  if (!isStored && Object.keys(draft().edits).length) event.preventDefault(); // the browser then asks
});

async function linkTo(edits) {
  const parts = new URLSearchParams(place.name ? { try: place.name } : {});
  if (Object.keys(edits).length) parts.set("edits", await pack(edits));
  return new URL(`#${parts}`, location).href;
}

// An entry for the history. It names the draft only if it must, since another tab may still be typing in that.
function entryFor({ edits, id }) {
  return linkTo(edits).then((link) => [{}, "", link], async () => [{ id }, "", await linkTo({})]);
}

// Edits that don't fit are left out, so the address never has older ones than the editor.
async function updateAddress() {
  const link = await linkTo(draft().edits).catch(() => linkTo({}));
  if (location.href === address) history.replaceState(history.state, "", address = link); // unless the reader is leaving
}

function edited(name) {
  const file = files.get(name);
  clearTimeout(file.timer);
  file.timer = setTimeout(() => {
    game.offer(name, textOf(name));
    updateAddress();
  }, 250);
  say("");
  isTypedIn = true;
  keepDraft();
  queueMicrotask(refresh); // an editor can't be marked in the middle of its own update
}

// The controls.

// The browser's Back returns to what was here.
async function goTo({ edits, id }) {
  if (isSame(draft(), { edits })) return game.restart();
  await updateAddress();
  const entry = await entryFor({ edits, id });
  address = undefined;
  history.pushState(...entry);
  location.reload();
}

element("#restart").onclick = element("#ended button").onclick = game.restart;
element("#reset").onclick = () => goTo(noDraft);
element("#earlier").onclick = () => goTo(drafts.after(draft()) ?? draft());
element("#share").onclick = () => linkTo(draft().edits).then(async (link) => {
  try {
    await navigator.clipboard.writeText(link);
    say("Copied. The link carries your edits.");
  } catch {
    await updateAddress();
    say("Copy the page's address. It carries your edits.");
  }
}, (error) => say(error.message));
element("#keys").append(...makeKeys(game.sendKey));

element("#place").append(...places.map(({ name, title }) => new Option(title, name, false, name === place.name)));
element("#place").onchange = ({ target }) => {
  location.hash = target.value && `try=${target.value}`;
  target.value = place.name; // until the page has been left
};
addEventListener("popstate", () => { address = undefined; location.reload(); });

element("#task").innerHTML = place.task; // from the chapter's page, and never from a link
Object.assign(element("#back"), { href: `../docs/${place.page}`, hidden: !place.page });
element("#loading").hidden = true;
element("main").hidden = false;
game.restart();
files.get(shown).editor.goTo(textOf(shown).split("\n").findIndex((line) => line.startsWith(place.cursor)) + 1);

if (stored) updateAddress();
if (!element("#notice").textContent) {
  if (stored && editedNames.length) say("These are your edits. Reset shows the original files, and keeps these as a draft.");
  else if (drafts.latest()) say(`These are the ${editedNames.length ? "link's edits" : "original files"}. Your own edits are under Other draft.`);
}
