// What the page itself says, and the object through which the game calls it: see platform/page.hpp.
const element = (selector) => document.querySelector(selector);

// Covers the game with a message, and offers to start again.
function fail(text) {
  element("#message").textContent = text;
  element("progress").hidden = true;
  element("#status").hidden = element("#retry").hidden = false;
}
element("#retry").addEventListener("click", () => location.reload());

element("#message").textContent = say("Loading {game}");

// It stays until it is closed or withdrawn. One that was closed doesn't come again.
const warned = new Set();
function warn(text, link) {
  if (warned.has(text)) return;
  warned.add(text);
  element("#warning span").textContent = text;
  Object.assign(element("#warning a"), { href: link ?? "", hidden: !link });
  element("#warning").hidden = false;
}
function closeWarning() {
  if (element("#warning").contains(document.activeElement)) focusGame();
  element("#warning").hidden = true;
}
function withdraw(text) {
  if (warned.delete(text) && element("#warning span").textContent === text) closeWarning();
}
element("#warning button").addEventListener("click", () => (focusGame(), closeWarning()));

let asksBeforeLeaving = false;
addEventListener("beforeunload", (event) => { if (asksBeforeLeaving) event.preventDefault(); });
addEventListener("hashchange", () => location.reload()); // the game reads its flags as it starts

let lastError = "";
var Module = {
  canvas: element("#canvas"),
  preRun: [],
  printErr(text) { console.error(lastError = text); },
  onAbort() { asksBeforeLeaving = false, fail(`${say("{game} has stopped.")}\n${lastError}`); },
  page: {
    showError: () => Module.onAbort(),
    setLanguage,
    languages: () => navigator.languages.join(" "),
    prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    address: () => location.href.split("#")[0],
    parameter: (name) => new URLSearchParams(location.hash.slice(1)).get(name),
    removeParameter(name) {
      const others = location.hash.slice(1).split("&").filter((part) => !part.startsWith(`${name}=`)).join("&");
      history.replaceState(null, "", Module.page.address() + (others && `#${others}`));
    },
    announce(text) { element("#narration").textContent = text; },
    askBeforeLeaving(asks) { asksBeforeLeaving = !!asks; },
    // A page that saves replaces these.
    followOtherTabs() {},
    takeLostSaves() {},
    offerDownload(path) {
      const href = URL.createObjectURL(new Blob([FS.readFile(path)], { type: "text/plain" }));
      Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
    },
  },
};

// Otherwise an error that nothing catches would leave a black page.
addEventListener("error", ({ error }) => {
  if (!error || !element("#retry").hidden) return;
  lastError = String(error);
  Module.onAbort();
});
addEventListener("unhandledrejection", ({ reason }) => {
  if (!element("#retry").hidden || reason instanceof DOMException) return; // a browser's "no" stops nothing
  lastError = String(reason);
  Module.onAbort();
});
