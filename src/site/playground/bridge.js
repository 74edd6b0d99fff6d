// Stands in the game's page where saves.js would, so that this game can't reach the browser's
// storage. It takes its files from the playground around it: see game.js.
document.head.append(Object.assign(document.createElement("base"), { href: "../" }));
element("link[rel=icon]").remove();
const host = frameElement.host;
const openStorage = () => {};
host.connect();

Module.arguments = ["--inspect", "--trace", "--flow", "/flow.toml", "--play", "/place.txt", "--from", "end"];
Module.preRun.push(() => {
  FS.writeFile("/flow.toml", host.flow);
  FS.writeFile("/place.txt", host.script);
  Module.page.isForFingers = () => false; // its own touch controls would be too small here
});
Module.print = (line) => {
  console.log(line);
  if (line.startsWith("end ")) host.stopped();
};
Module.onAbort = () => host.stopped(lastError || "it gave no reason");

Object.assign(Module.page, {
  hasEditor: () => true,
  takeEdit(machine) {
    const text = host.take(machine);
    if (text === undefined) return;
    FS.writeFile("/edit.toml", text);
    return "/edit.toml";
  },
  showFindings(machine, lines) { host.checked(machine, lines); },
  showRunningEdit(machine, number) { host.runs(machine, Number(number)); },
  showStack(names) { host.stacked(names); },
  askBeforeLeaving() {}, // a run here is never saved
});

// The game is part of a longer page, so a swipe scrolls and a pinch zooms. The browser turns a tap
// into a click, which the game does get. In fullscreen, the game has every touch.
document.head.append(Object.assign(document.createElement("style"), {
  textContent: `:root:not(:fullscreen), :root:not(:fullscreen) * {
    touch-action: manipulation !important; overscroll-behavior: auto !important; }`,
}));
for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
  addEventListener(type, (event) => document.fullscreenElement || event.stopImmediatePropagation(), true);
}
