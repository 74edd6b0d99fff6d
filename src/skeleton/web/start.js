// Downloads the game's three files under one progress bar, and starts it.
element("progress").max = sizes.js + sizes.wasm + sizes.data;

async function download(kind) {
  const stalled = new AbortController();
  let timer;
  const wait = () => { clearTimeout(timer); timer = setTimeout(() => stalled.abort(), 30000); };
  wait();
  const response = await fetch(`${program}.${kind}`, { cache: "no-cache", signal: stalled.signal });
  const parts = [];
  for (let reader = response.body.getReader(), part; !(part = await reader.read()).done; wait()) {
    parts.push(part.value);
    element("progress").value += part.value.length;
  }
  clearTimeout(timer);
  // A host may rewrite a script, so that one is judged by whether it runs.
  const file = new Blob(parts, { type: "text/javascript" });
  if (!response.ok || (kind !== "js" && file.size !== sizes[kind])) throw new Error(`${kind} is wrong`);
  return file;
}

function runScript(file) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: URL.createObjectURL(file) });
    script.onload = () => Module.run ? resolve() : reject(new Error("js is wrong"));
    script.onerror = reject;
    document.body.append(script);
  });
}

// A font that can't be had leaves its letters as boxes, and is asked for again with the next such text.
let hasNewFonts = false;
async function fetchFont(name) {
  try {
    const response = await fetch(`fonts/${encodeURIComponent(name)}`);
    if (!response.ok) return;
    FS.mkdirTree("/assets/font/spare");
    FS.writeFile(`/assets/font/spare/${name}`, new Uint8Array(await response.arrayBuffer()));
    hasNewFonts = true;
  } catch {
    setTimeout(() => spareFonts.push(name), 5000);
  }
}
Object.assign(Module.page, {
  fetchSpareFonts() { spareFonts.splice(0).forEach(fetchFont); },
  hasNewFonts() {
    const has = hasNewFonts;
    hasNewFonts = false;
    return has;
  },
});

Module.onRuntimeInitialized = () => {
  element("#status").hidden = true;
  if (window === top) canvas.focus(); // in a frame, the focus is the host's until a click
};

(async () => {
  if (!window.WebAssembly) return fail(say("{game} needs a browser that has WebAssembly."));
  try {
    const [js, wasm, data] = await Promise.all([download("js"), download("wasm"), download("data"), openStorage()]);
    const assets = await data.arrayBuffer();
    Object.assign(Module, { wasmBinary: await wasm.arrayBuffer(), getPreloadedPackage: () => assets });
    await runScript(js);
  } catch {
    fail(say("{game} couldn't be downloaded. Check your connection."));
  }
})();
