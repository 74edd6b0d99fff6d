// The page: its downloads, and what it takes from the browser and leaves to it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export default async function play({ name, visit, newProfile, overrides, test }) {
  const started = async (options) => {
    const tab = await visit(options);
    return await tab.expect("stack=Title"), tab;
  };

  await test("a file that is missing, cut off or a page in disguise gets a message and a retry", async () => {
    const faults = [
      (response) => response.writeHead(404).end(),
      (response, bytes) => response.end(bytes.subarray(0, bytes.length / 2)),
      (response, bytes) => response.writeHead(200, { "Content-Length": bytes.length }).write(bytes.subarray(0, 9999), () => response.destroy()),
      (response) => response.end("<!doctype html><title>Sign in</title>"),
    ];
    const profile = await newProfile();
    let tab;
    for (const file of ["data", "wasm", "js"].map((kind) => `${name}.${kind}`)) {
      for (overrides[file] of faults) {
        await tab?.page.close();
        tab = await visit({ profile });
        await tab.page.getByText("couldn't be downloaded").waitFor();
      }
      delete overrides[file];
    }
    await tab.shoot("web-failed");
    await tab.page.getByRole("button", { name: "Try again" }).click(), await tab.expect("stack=Title");
  });

  await test("the progress bar waits for every file", async () => {
    overrides[`${name}.wasm`] = (response, bytes) => response.write(bytes.subarray(0, 1000));
    const { page, eventually } = await visit();
    const share = () => page.locator("progress").evaluate((bar) => bar.position);
    await eventually(async () => await share() > 0.3, "progress");
    await page.waitForTimeout(500);
    assert(await share() < 0.6);
  });

  await test("sound comes with the first gesture that allows it, or a pad's button", async () => {
    // Whatever a test evaluates counts as a gesture, so the browser's rule is played by a stand-in.
    const first = () => {
      Object.defineProperty(AudioContext.prototype, "state", { get: () => window.sounding ? "running" : "suspended" });
      let allowed = false;
      addEventListener("keydown", (event) => { allowed ||= !["Escape", "Shift"].includes(event.key); }, true);
      AudioContext.prototype.resume = async () => { window.sounding = allowed || window.padPressed; };
    };
    const tab = await started({ first }), sounds = ({ page }) => page.evaluate(() => !!window.sounding);
    await tab.press("Escape Shift"), assert(!await sounds(tab));
    await tab.press("x"), assert(await sounds(tab));

    const other = await started({ first });
    await other.page.evaluate(() => {
      const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [], buttons: [{ pressed: true, value: 1 }] };
      navigator.getGamepads = () => [pad];
      window.padPressed = true;
      dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
    });
    await other.eventually(() => sounds(other), "sound");
  });

  await test("in a frame, the host keeps its scroll and its focus until a click", async () => {
    overrides["host.html"] = (response) => response.end('<input autofocus><div style="height: 1500px"></div><iframe src="/" width="480" height="270"></iframe>');
    const tab = await started({ path: "host.html" });
    assert.deepEqual(await tab.page.evaluate(() => [scrollY, document.activeElement.tagName]), [0, "INPUT"]);
    await tab.page.locator("iframe").click(), await tab.expect("stack=Menu");
    await tab.press("Enter"), await tab.expect("stack=Playing");
    const scrolled = await tab.page.evaluate(() => scrollY);
    await tab.press("Home PageUp"), await tab.page.waitForTimeout(400);
    assert(scrolled > 0 && await tab.page.evaluate(() => scrollY) === scrolled);
  });

  await test("a key is named as on the player's own keyboard", async () => {
    const tab = await started(), session = await tab.page.context().newCDPSession(tab.page);
    await tab.press("Enter"), await tab.expect("stack=Menu");
    for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, key: "a", code: "KeyQ", windowsVirtualKeyCode: 65 });
    assert.deepEqual(await tab.page.evaluate(() => ["Q", "Space"].map(Module.page.keyLabel)), ["A", undefined]);
  });

  await test("the page chooses the language that the game does", async () => {
    for (const [locale, code] of [["zh-Hant-TW", "zh-Hant"], ["zh-HK", "zh-Hant"], ["zh-CN", "en"], ["sr-Latn-RS", "sr"]]) {
      const { page } = await started({ profile: await newProfile({ locale }) });
      await page.waitForFunction(() => framesRun > 5);
      assert.deepEqual(await page.evaluate(() => [firstLanguage(), document.documentElement.lang]), [code, code]);
    }
  });

  await test("after its warning is closed, the game still pauses when it loses the focus", async () => {
    const tab = await started();
    await tab.press("Enter Enter"), await tab.expect("stack=Playing");
    await tab.page.evaluate(() => warn("A warning")), await tab.page.locator("#warning button").click();
    await tab.expect("stack=Playing,Menu"), await tab.page.waitForTimeout(300);
    assert.equal(await tab.page.evaluate(() => document.activeElement.id), "canvas");
    await tab.press("Escape"), await tab.expect("event=Back"), await tab.page.waitForTimeout(300);
    await tab.page.evaluate(() => dispatchEvent(new FocusEvent("blur"))), await tab.expect("stack=Playing,Menu");
  });

  await test("a host that forbids gamepads gets a game without them", async () => {
    overrides["index.html"] = (response, bytes) => response.setHeader("Permissions-Policy", "gamepad=()").end(bytes);
    const tab = await started();
    assert(await tab.page.evaluate(() => !document.featurePolicy.allowsFeature("gamepad")));
    await tab.press("Enter Enter"), await tab.expect("stack=Playing");
    assert.deepEqual(tab.errors, []);
  });

  await test("a picture that is larger than the device's largest texture gets a message", async () => {
    const first = () => {
      const { getParameter } = WebGLRenderingContext.prototype;
      WebGLRenderingContext.prototype.getParameter = function (name) { return name === this.MAX_TEXTURE_SIZE ? 512 : getParameter.call(this, name); };
    };
    const tab = await started({ first });
    await tab.eventually(() => tab.errors.some((line) => /can't draw a picture of \d+×\d+ pixels/.test(line)), "the message");
  });

  await test("an error that nothing catches gets a message", async () => {
    const { page } = await started();
    await page.evaluate(() => { Module.ctx.clear = () => { throw new Error("planted"); }; });
    await page.getByText(/has stopped[^]*planted/).waitFor();
  });

  await test("Tab or the About button pauses the game and frees its keys, and Escape still works", async () => {
    const tab = await started({ flags: ["--trace", "--record", "/run.txt"] }), { page } = tab;
    const count = (line) => page.evaluate((text) => FS.readFile("/run.txt", { encoding: "utf8" }).split(text).length - 1, line);
    await tab.press("Enter Enter"), await tab.expect("stack=Playing");
    const ways = [() => tab.press("Tab"), async () => { await page.getByLabel("About this game").click(), await page.getByRole("dialog").getByText("Close").click(); }];
    for (const [index, leave] of ways.entries()) {
      await page.keyboard.down("ArrowLeft"), await page.waitForTimeout(400);
      await leave(), await tab.expect("stack=Playing,Menu");
      await page.keyboard.up("ArrowLeft");
      await tab.eventually(async () => await count("key up Left") === index + 1, "Left to be released");
      await page.waitForTimeout(300), await tab.press("Escape"), await tab.expect("event=Back");
    }
  });

  await test("keys are the browser's unless the game has a use for them", async () => {
    const tab = await started({ flags: ["--trace", "--record", "/run.txt"] });
    // Events that a script makes do nothing in the browser, but show whether the page would stop them.
    const takes = (key, more = {}) => tab.page.evaluate((init) => ["keydown", "keyup"].map((type) =>
      !canvas.dispatchEvent(new KeyboardEvent(type, { bubbles: true, cancelable: true, ...init })))[0], { key, code: key, ...more });
    assert.deepEqual([await takes("Tab"), await takes("F5"), await takes("ArrowLeft", { altKey: true }), await takes("ArrowLeft")], [false, false, false, true]);
    assert(await tab.page.evaluate(() => canvas.dispatchEvent(new WheelEvent("wheel", { bubbles: true, cancelable: true, ctrlKey: true, deltaY: 100 }))));
    await tab.press("F1"), await tab.eventually(() => takes("F5"), "the inspector's F5"), await tab.press("F1");

    await tab.press("Enter ArrowDown ArrowDown Enter ArrowUp ArrowUp ArrowUp ArrowUp Enter"), await tab.expect("event=Rebind");
    await tab.page.waitForTimeout(300), await tab.press("Tab"), await tab.expect("event=KeyChosen");
    assert(await takes("Tab"));
    await tab.press("Enter"), await tab.expect("event=Rebind"), await tab.press("Control"), await tab.expect("event=KeyChosen");
    await tab.page.waitForTimeout(300), await tab.press("Control+d");
    await tab.eventually(() => tab.page.evaluate(() => / key down D$/m.test(FS.readFile("/run.txt", { encoding: "utf8" }))), "D");
  });

  await test("the inspector opens by a click, rewinds, and downloads the run", async () => {
    const tab = await started({ profile: await newProfile({ viewport: { width: 960, height: 584 } }) }), { page } = tab;
    // A click is placed by the last frame that was drawn, and on a busy machine that may take seconds.
    const count = () => page.evaluate(() => framesRun);
    const frames = async () => { const then = await count(); await tab.eventually(async () => await count() > then + 4, "frames"); };
    await tab.press("Enter"), await tab.expect("stack=Menu");
    await tab.eventually(async () => await count() > 25, "the frames in which a move counts");
    await page.mouse.move(300, 500), await frames(), await page.mouse.click(50, 520), await frames();
    await page.mouse.click(93, 338), await frames(), await tab.shoot("web-rewound");
    await page.mouse.click(720, 15), await tab.eventually(() => tab.trace.length === 4, "the same decisions again");
    assert.deepEqual(tab.trace.slice(2), tab.trace.slice(0, 2));
    const download = page.waitForEvent("download");
    await page.mouse.click(810, 41);
    assert.match(readFileSync(await (await download).path(), "utf8"), /^#! recording 1[^]* key down Return/);
  });

  await test("it stays sharp at a new pixel ratio, and its picture and mouse outlive a lost context", async () => {
    const profile = await newProfile(), tab = await started({ profile }), { page } = tab;
    await tab.press("Enter"), await tab.expect("stack=Menu");
    const picture = async () => (await page.waitForTimeout(300), await page.screenshot());
    await page.waitForTimeout(1000);
    const before = await picture();
    await page.evaluate(() => (window.loser = Module.ctx.getExtension("WEBGL_lose_context")).loseContext());
    await tab.eventually(async () => !(await picture()).equals(before), "a blank");
    await page.evaluate(() => loser.restoreContext());
    await tab.eventually(async () => (await picture()).equals(before), "the picture");
    await tab.click(480, 269), await tab.expect("stack=Menu,Options");
    const frames = await page.evaluate(() => framesRun);
    await tab.eventually(async () => await page.evaluate(() => framesRun) > frames + 5, "frames that follow the display");

    await page.getByRole("button", { name: "Fullscreen" }).click();
    await tab.eventually(() => page.evaluate(() => document.fullscreenElement !== null), "fullscreen");
    await page.evaluate(() => document.exitFullscreen());
    await page.evaluate(() => { window.devicePixelRatio = 2; });
    await tab.eventually(() => page.evaluate(() => canvas.width === 2 * canvas.clientWidth), "twice the pixels");
  });
}
