// Plays this game in a browser, by keys, pad and clicks. tests/browser/check_web runs it.
import assert from "node:assert/strict";

export default async function play({ visit, newProfile }) {
  const profile = await newProfile({ viewport: { width: 960, height: 540 } });
  const { page, click, errors, eventually, expect, shoot, press, stored } = await visit({ profile });
  await expect("stack=Title");
  await shoot("web-title");
  await page.evaluate(() => addEventListener("keydown", (event) => { window.lastKey = event; }, true));
  await press("Enter Enter"), await expect("stack=Playing");
  await eventually(() => page.evaluate(() => Module.SDL2.audioContext.state === "running"), "sound");
  for (const key of ["ArrowDown", "Space"]) {
    await press(key);
    assert(await page.evaluate(() => lastKey.defaultPrevented), `${key} would scroll the page`);
  }
  await press("F1"), await shoot("web-inspector"), await press("F1");
  await press("Escape"), await expect("stack=Playing,Menu");
  await shoot("web-paused");
  await press("Escape"), await expect("event=Back");

  // A headless browser has no tabs to hide, so the page is told that it is hidden.
  const hide = (hidden) => page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
  await hide(true), await expect("event=Pause"), await hide(false);
  await press("ArrowUp Enter ArrowDown Enter"), await expect("event=ToTitle"); // the last item, so there is no Exit

  // A stand-in for a pad, as the browser would report one.
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
  });
  for (const value of [0, 1, 0]) {
    await page.evaluate((down) => { pad.buttons[0] = { pressed: down > 0, value: down }; ++pad.timestamp; }, value);
    await page.waitForTimeout(400);
  }
  await expect("event=Start");
  await press("ArrowUp Enter"), await expect("event=ToTitle");

  await page.setViewportSize({ width: 960, height: 740 }); // with bars above and below
  await page.waitForTimeout(500);
  await click(480, 300), await expect("event=Start");
  await click(480, 269), await expect("event=OpenOptions");
  await press("ArrowUp ArrowUp ArrowUp ArrowUp Enter"), await expect("event=Rebind");
  await press("k"), await expect("event=KeyChosen");

  await page.reload(), await expect("stack=Title");
  await press("Enter ArrowDown ArrowDown Enter"), await expect("event=OpenOptions");
  await press("ArrowRight"), await shoot("web-options");
  const settings = await stored("settings.toml");
  assert(settings.includes('["K"]') && settings.includes('"hard"'), settings);
  assert.deepEqual(errors, []);
  console.log("ok: in a browser it plays, pauses, has sound, takes a pad, fits its window and keeps a setting");
}
