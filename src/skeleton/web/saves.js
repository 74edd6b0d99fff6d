// The player's files, each under its path in localStorage. That answers at once, so the game can
// read a file again just before it writes it, and knows whether the write worked.
const carriedOver = `${program}: carried over`;

// Version 1 kept the files in IndexedDB, in Emscripten's layout. They are copied once, and left there.
// A game that has an id is newer than that.
function readOldFiles() {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("no answer")), 4000);
    const opening = indexedDB.open(`/${program}`);
    let neverUsed = false;
    opening.onupgradeneeded = () => { neverUsed = true; opening.transaction.abort(); };
    opening.onerror = (event) => { event.preventDefault(); neverUsed ? resolve([]) : reject(opening.error); };
    opening.onsuccess = () => {
      const store = opening.result.transaction("FILE_DATA").objectStore("FILE_DATA");
      const paths = store.getAllKeys(), files = store.getAll();
      store.transaction.onabort = () => reject(store.transaction.error);
      store.transaction.oncomplete = () => {
        opening.result.close();
        resolve(paths.result.map((path, index) => [path, files.result[index].contents]));
      };
    };
  });
}

// If a file has been saved while the old one couldn't be read, the old one goes beside it, and the game
// merges the two.
function copyOldFiles(files) {
  if (localStorage.getItem(carriedOver)) return; // another tab was quicker
  for (const [path, bytes] of files.filter((file) => file[1])) {
    const text = new TextDecoder().decode(bytes), newer = localStorage.getItem(path);
    if (newer !== text) localStorage.setItem(newer === null ? path : path.replace(/\.toml$/, ".earlier.toml"), text);
  }
  localStorage.setItem(carriedOver, "yes");
}

function isInAnotherSitesFrame() {
  try {
    return top.location.origin !== location.origin;
  } catch {
    return true;
  }
}

async function openStorage() {
  const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrome|Android/.test(navigator.userAgent);
  if (isSafari && isInAnotherSitesFrame()) warn(say("Safari forgets your saves here when it quits."), location.href);
  const isClosed = withStorage(() => localStorage.length)();
  if (savesId || isClosed || localStorage.getItem(carriedOver)) return;
  await readOldFiles().then(withStorage(copyOldFiles),
    () => warn(say("Your earlier saves couldn't be read this time. They will be added when they can be.")));
}

const sayFull = () => say("Your settings and scores can't be saved, since this browser's storage is full.");

// Gives the game the cause of a fault, or nothing.
const withStorage = (use) => (...paths) => {
  try {
    use(...paths);
  } catch (error) {
    const isFull = error?.name === "QuotaExceededError";
    warn(isFull ? sayFull() : say("Your settings and scores can't be saved, since this browser's storage is closed."));
    return `this browser's storage is ${isFull ? "full" : "closed"}`;
  }
};

// Two tabs can write one key at the same moment, and the browser then keeps only one of the two. So
// a stored file ends with a comment that lists the ids of its latest saves. A tab that finds its
// own id missing a moment later tells the game, which merges and saves again.
const idsComment = /\n# saves:([ \w]*)\n$/;
const recentSaves = new Map(); // this tab's, by path
const lostSaves = new Map();
let savedElsewhere = false;

function storeFile(path, from) {
  const id = Math.random().toString(36).slice(2, 10);
  const earlier = fetched.get(path)?.match(idsComment)?.[1].trim().split(" ").slice(-15) ?? [];
  const text = FS.readFile(from, { encoding: "utf8" });
  const stored = path.endsWith(".toml") ? `${text}\n# saves: ${[...earlier, id].join(" ")}\n` : text;
  localStorage.setItem(path, stored);
  withdraw(sayFull());
  fetched.set(path, stored);
  recentSaves.set(path, [...recentSaves.get(path)?.slice(-7) ?? [], { id, time: Date.now() }]);
}

function findLostSaves(path, stored) {
  const recent = recentSaves.get(path)?.filter(({ time }) => Date.now() - time < 3000) ?? [];
  const kept = recent.findLastIndex(({ id }) => stored?.includes(id)) + 1;
  if (kept === recent.length) return;
  lostSaves.set(path, (lostSaves.get(path) ?? 0) + recent.length - kept);
  recentSaves.delete(path);
}

addEventListener("storage", ({ key }) => {
  if (key !== null && !key.startsWith(folder)) return;
  savedElsewhere = true;
  if (key !== null) findLostSaves(key, localStorage.getItem(key));
});

const fetched = new Map(); // what the store held when the game last read it
function fetchFiles() {
  FS.mkdirTree(folder);
  for (const name of FS.readdir(folder)) if (name[0] !== ".") FS.unlink(folder + name);
  fetched.clear();
  for (const path of Object.keys(localStorage).filter((key) => key.startsWith(folder))) {
    const stored = localStorage.getItem(path);
    fetched.set(path, stored);
    findLostSaves(path, stored);
    FS.writeFile(path, stored.replace(idsComment, ""));
  }
}

Object.assign(Module.page, {
  fetchFiles: withStorage(fetchFiles),
  storeFile: withStorage(storeFile),
  discardFile: withStorage((path) => { localStorage.removeItem(path); recentSaves.delete(path); }),
  followOtherTabs() {
    if (savedElsewhere) fetchFiles();
    savedElsewhere = false;
  },
  takeLostSaves(path) {
    const count = lostSaves.get(path);
    lostSaves.delete(path);
    return count;
  },
});
