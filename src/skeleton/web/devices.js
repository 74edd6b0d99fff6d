// Keys, focus, sound and the display, where a page needs more care than SDL takes.
//
// Keys are bound by position, as on a desktop, and prompts name them as the player's keyboard does.
// Outside Chromium, a key has its US name until it is first pressed. Moving the focus to one of the
// page's buttons releases the game's keys. If a host forbids gamepads, the game plays without them.
const canvas = element("#canvas");

// SDL takes every key. This keeps from it those that the browser has a use for and the game hasn't.
let claimed = [];
const isControl = (target) => target.closest?.("a, button, summary, dialog");
// One of the page's controls has only the keys that work it. Any other takes the player back to the game.
const isControls = (event) => isControl(event.target) &&
  (event.target.closest("dialog") || ["Tab", "Shift", "Enter", " "].includes(event.key));
function isBrowsers(event) {
  if (isControls(event) || event.isComposing || event.keyCode === 229 || /^F1[12]$/.test(event.key)) return true;
  if (["Control", "Alt", "Meta"].includes(event.key) || event.getModifierState("AltGraph")) return false;
  const holds = { Ctrl: event.ctrlKey, Alt: event.altKey, GUI: event.metaKey };
  const isShortcut = Object.keys(holds).some(
    (name) => holds[name] && !claimed.includes(`Left ${name}`) && !claimed.includes(`Right ${name}`));
  const scrolls = /^(Home|End|PageUp|PageDown)$/.test(event.key); // in a frame it would be the host
  const isSpare = /^(Tab|F\d+|Browser.*)$/.test(event.key) || (scrolls && self === top);
  return isShortcut || (isSpare && !claimed.includes(event.key) && !claimed.includes("*"));
}

// What is printed on the player's keys, by their codes. Only Chromium tells, so each press teaches it too.
const printed = new Map();
const codeOfSign = {
  "-": "Minus", "=": "Equal", "[": "BracketLeft", "]": "BracketRight", "\\": "Backslash", ";": "Semicolon",
  "'": "Quote", "`": "Backquote", ",": "Comma", ".": "Period", "/": "Slash",
};
function learnKey(key, code) {
  if (key?.length === 1) printed.set(code, key.toUpperCase().length === 1 ? key.toUpperCase() : key);
}
navigator.keyboard?.getLayoutMap().then((layout) => layout.forEach(learnKey), () => {}); // a host may forbid it
addEventListener("keydown", (event) => { if (!event.shiftKey && !event.altKey && !event.getModifierState("AltGraph")) learnKey(event.key, event.code); }, true);

// A browser allows sound only after some gestures, and Escape or Shift isn't one, so all are tried.
function wakeSound() {
  const sound = Module.SDL2?.audioContext;
  if (sound && sound.state !== "running" && !document.hidden) sound.resume();
}
for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) addEventListener(type, wakeSound, true);
document.addEventListener("visibilitychange", () => document.hidden ? Module.SDL2?.audioContext?.suspend() : wakeSound());

for (const type of ["keydown", "keypress", "keyup"]) {
  addEventListener(type, (event) => {
    if (type === "keydown" ? isBrowsers(event) : isControls(event)) return event.stopImmediatePropagation();
    if (type === "keydown" && isControl(event.target)) focusGame();
  }, true);
}
addEventListener("wheel", (event) => {
  if (event.ctrlKey || event.metaKey || !document.hasFocus()) event.stopImmediatePropagation();
}, true);
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("pointerdown", () => focusGame());

// SDL follows only the window's focus. Told of this too, it lets go of its keys and the game pauses.
addEventListener("focusin", ({ target }) => dispatchEvent(new FocusEvent(isControl(target) ? "blur" : "focus")));
addEventListener("close", () => focusGame(), true); // of a dialog

// SDL also follows only the window's size.
new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);

// A host can forbid gamepads, and then this throws.
const getGamepads = navigator.getGamepads?.bind(navigator);
navigator.getGamepads = () => {
  try {
    return getGamepads();
  } catch {
    return [];
  }
};

// Neither a pad's button nor a move to another display has an event.
let pixelRatio = devicePixelRatio, hasPad = false;
addEventListener("gamepadconnected", () => { hasPad = true; });
setInterval(() => {
  if (hasPad && [...navigator.getGamepads()].some((pad) => pad?.buttons.some((button) => button.pressed))) wakeSound();
  if (pixelRatio !== devicePixelRatio) dispatchEvent(new Event("resize"));
  pixelRatio = devicePixelRatio;
}, 50);

let regainedGraphics = false;
canvas.addEventListener("webglcontextlost", (event) => {
  event.preventDefault(); // or it is never restored
  dispatchEvent(new FocusEvent("blur")); // which pauses a game that nobody can see
});
canvas.addEventListener("webglcontextrestored", () => {
  JSEvents.removeAllHandlersOnTarget = () => {}; // or SDL's mouse would go with its old renderer
  regainedGraphics = true;
});

element("#fullscreen").hidden = !document.fullscreenEnabled;
element("#fullscreen").addEventListener("click", () => {
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  focusGame();
});

Object.assign(Module.page, {
  claimKeys(names) { claimed = names.split("\n"); },
  keyLabel: (name) => printed.get(codeOfSign[name] ?? `Key${name}`),
  isForFingers: () => matchMedia("(pointer: coarse)").matches,
  hasRegainedGraphics() {
    const regained = regainedGraphics;
    regainedGraphics = false;
    return regained;
  },
});
