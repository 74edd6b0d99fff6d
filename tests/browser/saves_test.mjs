// The browser's storage loses nothing, whatever goes wrong with it.
import assert from "node:assert/strict";
import { createServer } from "node:http";

const lastLife = 'format = 1\ndifficulty = "hard"\nseed = 5\nwave = 2\nscore = 1234\nlives = 1\n';

export default async function play({ name, address, visit, newProfile, overrides, test }) {
  const warning = (tab) => tab.page.locator("#warning").innerText();
  const started = async (options) => {
    const tab = await visit(options);
    return await tab.expect("stack=Title"), tab;
  };
  // Leaves the options open, on Music.
  async function turnMusicUp(tab, hasRun) {
    await tab.press(`Enter ArrowDown ArrowDown ${hasRun ? "ArrowDown " : ""}Enter`), await tab.expect("event=OpenOptions");
    await tab.press("ArrowDown ArrowRight");
  }
  // A profile in which version 1 has saved a run, and any other files.
  async function oldProfile(others = {}) {
    const profile = await newProfile();
    overrides["blank.html"] = (response) => response.end("<!doctype html>");
    const { page } = await visit({ profile, path: "blank.html" });
    await page.evaluate(([folder, files]) => new Promise((done) => {
      const opening = indexedDB.open(folder, 21);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("FILE_DATA");
        for (const [file, text] of Object.entries(files)) {
          store.put({ timestamp: new Date(), mode: 0o100666, contents: new TextEncoder().encode(text) }, `${folder}/${file}`);
        }
      };
      opening.onsuccess = () => done(opening.result.close());
    }), [`/${name}`, { "run.toml": lastLife + "# Zoë\n", ...others }]);
    return profile;
  }

  await test("one tab's score, binding and run outlive another's change of volume", async () => {
    const profile = await oldProfile();
    const b = await started({ profile }), a = await started({ profile });
    await a.press("Enter ArrowDown ArrowDown ArrowDown Enter ArrowUp ArrowUp ArrowUp ArrowUp Enter k Escape"), await a.expect("stack=Menu");
    await a.press("ArrowUp ArrowUp ArrowUp Enter"), await a.expect("event=Continue");
    await a.windOn(3000), await a.expect("NameEntry");
    await a.page.evaluate(([path, text]) => localStorage.setItem(path, text), [`/${name}/run.toml`, lastLife.replace("2", "3")]);
    const hasFollowed = (path) => FS.analyzePath(path).exists && FS.readFile(path, { encoding: "utf8" }).includes("wave = 3");
    await b.eventually(() => b.page.evaluate(hasFollowed, `/${name}/run.toml`), "B to see that run");
    await a.page.close(), await turnMusicUp(b, true);
    await b.eventually(async () => (await b.stored("settings.toml")).includes("music_volume = 70"), "the volume");
    assert((await b.stored("settings.toml")).includes('["K"]'));
    assert((await b.stored("scores.toml")).includes("score = 1234") && (await b.stored("run.toml")).includes("wave = 3"));
  });

  await test("two tabs that save one file at the same moment both keep their change", async () => {
    const profile = await newProfile();
    const a = await started({ profile }), b = await started({ profile });
    // B can't yet see what A has saved, as happens within a few milliseconds.
    await b.page.evaluate(() => {
      const keys = Object.keys;
      Object.keys = (object) => object === localStorage ? [] : keys(object);
      window.catchUp = () => { Object.keys = keys; };
    });
    await b.press("Enter ArrowDown ArrowDown Enter"), await b.expect("event=OpenOptions");
    await turnMusicUp(a, false);
    await a.eventually(async () => (await a.stored("settings.toml")).includes("music_volume = 70"), "A's save");
    await b.press("ArrowRight"), await b.page.evaluate(() => catchUp());
    await a.eventually(async () => /"hard"[^]*music_volume = 70/.test(await a.stored("settings.toml")), "both");
  });

  await test("a score that is made after a rewind is there after a reload", async () => {
    const tab = await started({ flags: ["--trace", "--seed", "5"] });
    await tab.press("F1 F6 F6 F1 Enter Enter"), await tab.expect("event=NewGame");
    // She jumps and dives on the spot, which scores a little before her lives run out.
    for (let turn = 0; turn < 400 && !tab.trace.at(-1).includes("Score"); ++turn) {
      await tab.page.keyboard.down("Space"), await tab.windOn(20), await tab.page.keyboard.up("Space");
      await tab.page.keyboard.down("ArrowDown"), await tab.windOn(110), await tab.page.keyboard.up("ArrowDown");
      await tab.windOn(5);
    }
    await tab.windOn(400), await tab.expect("NameEntry");
    await tab.page.keyboard.type("Zed"), await tab.page.keyboard.press("Enter"), await tab.windOn(5);
    await tab.page.reload(), await tab.expect("stack=Title");
    assert.match(await tab.stored("scores.toml"), /name = "Zed"/);
  });

  const faults = {
    "fails to open": () => { IDBFactory.prototype.open = () => { throw new DOMException("", "UnknownError"); }; },
    "never answers": () => { IDBFactory.prototype.open = () => ({}); },
    "is absent": () => Object.defineProperty(window, "indexedDB", { value: undefined }),
  };
  for (const [fault, first] of Object.entries(faults)) {
    await test(`if IndexedDB ${fault} it saves meanwhile, and the old files join the new ones next time`, async () => {
      const profile = await oldProfile({ "settings.toml": 'format = 1\ndifficulty = "hard"\n' }), tab = await started({ profile, first });
      assert.match(await warning(tab), /earlier saves couldn't be read/);
      await turnMusicUp(tab, false);
      await tab.eventually(async () => (await tab.stored("settings.toml")).includes("music_volume = 70"), "the volume");
      await tab.page.close();
      const next = await started({ profile });
      assert.equal(await next.stored("run.toml"), lastLife + "# Zoë\n");
      await next.eventually(async () => /"hard"[^]*music_volume = 70/.test(await next.stored("settings.toml")), "both");
    });
  }

  await test("if localStorage is forbidden it plays and says so, and the old files are there next time", async () => {
    const first = () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
    const profile = await oldProfile(), tab = await started({ profile, first });
    assert.match(await warning(tab), /can't be saved/);
    await turnMusicUp(tab, false), await tab.page.close();
    const next = await started({ profile });
    assert.deepEqual([await next.stored("run.toml"), await next.stored("settings.toml")], [lastLife + "# Zoë\n", ""]);
  });

  await test("with Safari's name, in another origin's frame, it warns and links to its own page", async () => {
    const userAgent = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15";
    const profile = await newProfile({ userAgent }), page = await profile.newPage();
    const host = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(`<iframe src="${address}" width="640" height="340"></iframe>`));
    await new Promise((done) => host.unref().listen(0, "127.0.0.1", done));
    await page.goto(`http://127.0.0.1:${host.address().port}/`);
    const frame = page.frameLocator("iframe");
    await frame.getByText("Safari forgets your saves").waitFor();
    assert.equal(await frame.getByRole("link", { name: "its own page" }).getAttribute("href"), address);
    assert(await (await started({ profile })).page.locator("#warning").isHidden());
  });

  await test("a full store is reported from the first visit, until there is room", async () => {
    const first = () => {
      for (let size = 1 << 23, count = 0; size > 0;) {
        try { localStorage.setItem(`filler ${count++}`, "x".repeat(size)); } catch { size >>= 1; }
      }
    };
    const tab = await started({ first });
    await tab.eventually(async () => (await warning(tab)).includes("is full"), "a warning");
    await turnMusicUp(tab, false);
    await tab.shoot("web-full");
    await tab.page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
    await tab.press("ArrowRight");
    await tab.eventually(async () => (await tab.stored("settings.toml")).includes("music_volume = 80"), "the volume");
    assert(await tab.page.locator("#warning").isHidden());
  });

  await test("a damaged file is set aside in the store", async () => {
    const first = `localStorage.setItem("/${name}/scores.toml", "[[")`, tab = await started({ first });
    assert.deepEqual([await tab.stored("scores.toml"), await tab.stored("scores.toml.damaged-1")], ["", "[["]);
  });
}
