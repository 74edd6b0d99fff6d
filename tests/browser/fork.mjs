// A new fork's saves, and its recipe's drag, in a browser. tests/browser/check_web runs it on a fork's site.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export default async function play({ site, name, visit, newProfile, overrides, test }) {
  const [, id] = readFileSync(`${site}/index.html`, "utf8").match(/savesId = "(\w{12})"/);
  const settings = (page, whose) => page.evaluate((path) => localStorage.getItem(path) ?? "", `/${name}-${whose}/settings.toml`);
  async function turnMusicUp(options, whose) {
    const tab = await visit(options);
    await tab.eventually(() => tab.page.locator("[aria-live]").textContent(), "the menu");
    await tab.press("ArrowDown Enter"), await tab.expect("event=OpenOptions");
    await tab.press("ArrowRight");
    await tab.eventually(() => settings(tab.page, whose), "a save");
    return tab;
  }

  await test("two forks of one name, on one origin, each have their own saves", async () => {
    const profile = await newProfile(), other = "x".repeat(id.length);
    await (await turnMusicUp({ profile }, id)).page.close();
    for (const file of ["index.html", `${name}.wasm`]) {
      overrides[file] = (response, bytes) => response.end(bytes.toString("latin1").replaceAll(id, other), "latin1");
    }
    const { page } = await turnMusicUp({ profile }, other), values = (text) => text.replace(/# saves:.*/, "");
    assert.equal(values(await settings(page, other)), values(await settings(page, id)), "each moved one step from the default");
  });

  await test("a finger drags the recipe's coin, and drops it in the jar", async () => {
    const profile = await newProfile({ hasTouch: true, isMobile: true });
    const tab = await visit({ profile, flags: ["--trace", "--steps", "3000"] });
    await tab.eventually(() => tab.page.locator("[aria-live]").textContent(), "the menu");
    await tab.press("Enter"), await tab.expect("stack=Playing"), await tab.windOn(40);
    const session = await profile.newCDPSession(tab.page);
    const touch = async (type, ...place) => {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: place.length ? [await tab.at(...place)] : [] });
      await tab.windOn(3);
    };
    // The way leads over the touch control that pauses.
    await touch("touchStart", 200, 150);
    for (const place of [[400, 140], [930, 90], [900, 100], [740, 160]]) await touch("touchMove", ...place);
    await tab.shoot("finger-drag"), await touch("touchEnd");
    await tab.windOn(3000), await tab.expect("stack=Playing ");
    assert.match(tab.trace.at(-1), / uses=10\b/);
  });

  await test("a new fork saves, with no warning, where IndexedDB never answers", async () => {
    const { page } = await turnMusicUp({ first: () => { IDBFactory.prototype.open = () => ({}); } }, id);
    assert(await page.locator("#warning").isHidden());
  });
}
