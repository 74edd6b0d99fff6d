// The playground, used as its chapters say.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

export default async function play({ site, address, name, shots, overrides, newProfile, test, visit }) {
  const { shipped, places } = JSON.parse(readFileSync(join(site, "playground/content.json")));
  const desktop = (options) => newProfile({ viewport: { width: 1280, height: 720 }, permissions: ["clipboard-read", "clipboard-write"], ...options });
  const phone = (width, height, options) => newProfile({ viewport: { width, height }, hasTouch: true, isMobile: true, ...options });

  // For tests of the page alone. The game takes a whole core, so its download never ends.
  const withoutGame = () => { overrides[`${name}.wasm`] = () => {}; };

  async function open(link, profile) {
    profile ??= await desktop();
    const page = await profile.newPage(), trace = [], errors = [];
    page.setDefaultTimeout(60000);
    page.on("console", (line) => line.type() === "log" && trace.push(line.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.goto(new URL(link, `${address}playground/`).href);
    const says = (selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
    await says("#verdict", overrides[`${name}.wasm`] ? "Waiting" : /applied|checker/i);
    async function expect(text) {
      for (let tries = 0; !trace.at(-1)?.endsWith(text); ++tries) {
        assert(tries < 1200, `waited for ${text}\n${[...trace, ...errors].join("\n")}`);
        await page.waitForTimeout(50);
      }
      assert.deepEqual(errors, []);
    }
    const line = (text) => page.locator(".cm-line:visible").filter({ hasText: text }).first();
    const click = (label) => page.getByRole("button", { name: label }).first().click();

    // The editor draws only the lines in sight, so this looks for one from the top down.
    async function find(text) {
      const scroller = page.locator("#editors > :visible .cm-scroller");
      await scroller.scrollIntoViewIfNeeded();
      for (let top = 0; !await line(text).count(); top += 200) {
        assert(top < 20000, `no line has ${text}`);
        await scroller.evaluate((view, top) => new Promise((drawn) => {
          view.scrollTo(0, top);
          requestAnimationFrame(() => requestAnimationFrame(drawn));
        }), top);
      }
      return line(text);
    }

    // A point of the inspector, which is 960 by 540 and fills as much of the canvas as it can.
    async function at(x, y) {
      const box = await page.frameLocator("iframe").locator("canvas").boundingBox();
      const zoom = Math.min(box.width / 960, box.height / 540);
      return [box.x + box.width / 2 + (x - 480) * zoom, box.y + box.height / 2 + (y - 270) * zoom];
    }

    return {
      page, profile, trace, says, expect, line, click, find, at,
      async retype(old, text) {
        await (await find(old)).click({ clickCount: 3 });
        await page.keyboard.insertText(`${text}\n`);
      },
      // Does something that loads the page afresh, and waits for that.
      async reloadBy(action) {
        await Promise.all([page.waitForEvent("domcontentloaded"), action()]);
        await page.locator("#tabs [aria-pressed=true]").waitFor();
      },
      // A click on the inspector's own panel gives the game the keys, and chooses nothing.
      async press(keys, then) {
        await page.mouse.click(...await at(816, 205));
        for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 60 });
        await expect(then);
      },
      shoot: (file) => page.screenshot({ path: join(shots, `playground-${file}.png`) }),
    };
  }
  const linkTo = (edits) => `#edits=${deflateSync(JSON.stringify(edits)).toString("base64url")}`;
  const swap = 'Pause = { do = "swap", to = "Menu" }';
  const numberOf = (machine, start) => shipped[machine].split("\n").findIndex((line) => line.startsWith(start)) + 1;

  await test("an edit changes the running game, a link restores it, and Reset undoes it", async () => {
    const tab = await open("#try=04_stack");
    await tab.expect("stack=Playing,Menu");
    await tab.shoot("opened");
    await tab.retype("Pause = ", swap);
    await tab.says("#verdict", /^Applied/);
    await tab.press("Escape", "stack=Playing");
    await tab.press("Escape", "event=Pause do=swap stack=Menu");
    await tab.page.getByRole("button", { name: "Copy link" }).click();
    await tab.says("#notice", "Copied");
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    await tab.profile.close();

    const other = await open(link);
    await other.line(swap).waitFor();
    await other.expect("event=Pause do=swap stack=Menu");
    await other.reloadBy(() => other.click("Reset"));
    await other.expect("event=Pause do=push stack=Playing,Menu");
    await other.line('Pause = { do = "push"').waitFor();
    await other.page.waitForURL(/#try=\w+_stack$/);
  });

  await test("a broken file is marked at its line, and the last good one goes on running", async () => {
    const tab = await open("#try=04_stack");
    await tab.retype("Pause = ", swap);
    await tab.says("#verdict", /^Applied/);
    for (const [text, cause] of [
      ['Pause = { do = "push", to = "Mneu" }', "Mneu"],
      ["Pause = {{", "not valid TOML"],
      ['Pause = { do = "push", to = "Menu }', "a quote is missing"],
    ]) {
      await tab.retype("Pause = ", text);
      await tab.says("#findings", new RegExp(`^Line ${numberOf("flow", "Pause = ")}: .*${cause}`));
      await tab.says("#verdict", "Not applied. The game is using your last good version");
      await tab.says(".cm-line:has(.cm-lintRange-error)", text);
    }
    await tab.shoot("broken");
    await tab.press("Escape", "stack=Playing");
    await tab.press("Escape", "event=Pause do=swap stack=Menu");
  });

  await test("the checker warns of a leak, which then happens", async () => {
    const tab = await open("#try=05_library");
    await tab.retype("NewGame = ", 'NewGame = { do = "swap", to = "Playing" }');
    await tab.says("#findings", "stack-leak");
    await tab.press("ArrowDown Enter", "stack=Playing,Menu,Question");
    await tab.press("ArrowUp Enter", "stack=Playing,Playing");
    await tab.shoot("leak");
  });

  await test("a state that is typed into her chart holds after Restart, on a borrowed picture", async () => {
    const tab = await open("#try=11_nesting");
    await tab.retype("[Airborne]", '[Saluting]\nparent = "Alive"\n\n[Airborne]');
    await tab.retype("Run = ", 'after = { ticks = 9, to = "Saluting" }');
    await tab.says("#findings", "makes Running active");
    await tab.says("#findings", "Saluting has no picture");
    await tab.says("#verdict", /^Applied/);
    await tab.shoot("chart");
    // Only the trace's last line tells her state.
    await tab.page.addInitScript(() => { window.beforeGame = () => Module.arguments.push("--steps", "160"); });
    await tab.page.getByRole("button", { name: "Restart" }).click();
    await tab.page.locator("#ended").waitFor();
    assert.match(tab.trace.at(-1), / heroine=Saluting /);
  });

  await test("a flow that ends the game can still be mended", async () => {
    const tab = await open("#try=03_table");
    await tab.retype("Start = ", 'Start = { do = "quit" }');
    await tab.says("#verdict", /^Applied/);
    await tab.expect("stack=Title");
    await tab.press("Enter", "");
    await tab.says("#ended", "The stack is empty");
    await tab.retype("Start = ", 'Start = { do = "swap", to = "Playing" }');
    await tab.expect("stack=Title");
    await tab.press("Enter", "stack=Playing");
  });

  await test("a link's text stays text, and a bad or huge link is refused", async () => {
    const markup = "<img src=x onerror=document.title=1>";
    const tab = await open(linkTo({ flow: `initial = "${markup}"\n[Title]\n` }));
    await tab.says("#findings", markup);
    assert.equal(await tab.page.locator("img[src=x]").count(), 0);
    await tab.says("#verdict", "The game is using the original file");
    await tab.expect("stack=Title");
    await tab.page.close();
    withoutGame();
    for (const [link, cause] of [
      [linkTo({ flow: "#".repeat(300000) }), "limit of 200 kB"],
      [linkTo({ flow: randomBytes(20000).toString("hex") }), "limit of 16,000 characters"],
      [linkTo({ flow: "# cut short" }).slice(0, -6), "damaged"],
      [linkTo({ "../pushdown/scores": "" }), "aren't for this game"],
    ]) {
      const refused = await open(link);
      await refused.says("#notice", cause);
      await refused.line('initial = "Loading"').waitFor();
      await refused.profile.close();
    }
  });

  await test("a link in the first format opens, and its game never touches the player's saves", async () => {
    const profile = await newProfile({ viewport: { width: 1280, height: 720 } });
    await profile.addInitScript((name) => {
      localStorage.setItem(`/${name}/settings.toml`, "format = 1\n");
      const touch = (what) => (top.touched ??= new Set()).add(what);
      for (const store of window === top ? ["indexedDB"] : ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, store, { get() { touch(store); } });
      }
      for (const method of ["getItem", "setItem", "removeItem", "key", "clear"]) {
        const original = Storage.prototype[method];
        Storage.prototype[method] = function (...values) { return touch(values[0]), original.apply(this, values); };
      }
    }, name);
    const tab = await open("#edits=eJxVi7EKg0AMQH8lZO4XFFycCx3qZm4IPdsGj-TwUhzEf5fqDXZ7D95b8JVsxiuKigsnaIDwZhxF34SkfeVA-qMhQgMLRNu7MnMmvIAf2omngRBW0n7nQPpwnvz85G_5nJ57djEt9aoWSFt-jn-b5aPBdQPOGDrB", profile);
    await tab.expect("stack=Title");
    await tab.press("Enter", "stack=Title,Options");
    await tab.press("ArrowRight Escape", "stack=Title");
    assert.deepEqual(await tab.page.evaluate(() => [...window.touched].sort()), ["pushdown playground: ", "pushdown site: theme"]);
  });

  await test("a click on a screen of the storyboard opens the game there", async () => {
    const page = await (await newProfile()).newPage();
    await page.goto(`${address}storyboard/`);
    await page.locator("svg a").filter({ has: page.locator(".name", { hasText: /^KeyPrompt$/ }) }).locator("image").click();
    await page.waitForURL(/playground/);
    const link = page.url();
    await page.close();
    await (await open(link)).expect("Options,KeyPrompt");
  });

  await test("each of the storyboard's routes, made on a desktop, reaches its screen in the browser", async () => {
    const routes = readdirSync(`${site}/storyboard`).filter((file) => file.endsWith(".txt"));
    assert(routes.includes("Invitation.txt") && routes.length >= 14);
    for (const route of routes) {
      const files = { "/route.txt": readFileSync(`${site}/storyboard/${route}`) };
      const tab = await visit({ flags: ["--headless", "--trace", "--play", "/route.txt"], files });
      await tab.expect("end step=");
      assert.match(tab.trace.at(-1), new RegExp(`[=,]${route.replace(".txt", "")} ticks=`));
      assert.deepEqual(tab.errors, []);
      await tab.page.close();
    }
  });

  await test("after a rewind past an edit, the editor says that it isn't in force until play goes on", async () => {
    const tab = await open("#try=04_stack", await desktop({ colorScheme: "dark" }));
    await tab.retype("Pause = ", swap);
    await tab.says("#verdict", /^Applied/);
    await tab.page.mouse.click(...await tab.at(110, 338)); // early on the timeline
    await tab.says("#verdict", "Not in force yet");
    await tab.shoot("rewound");
    await tab.page.keyboard.press("x");
    await tab.says("#verdict", /^Applied/);
  });

  await test("a chart's wrong name is marked at its line, and the good edit before it outlasts Restart and a reload", async () => {
    const tab = await open("#try=11_nesting");
    await tab.retype('initial = "Alive"', 'initial = "Defeated"');
    await tab.says("#verdict", /^Applied/);
    await tab.retype('tick = "charge"', 'tick = "chrage"');
    await tab.says("#findings", new RegExp(`^Line ${numberOf("heroine", 'tick = "charge"')}: .*did you mean 'charge'`));
    await tab.says(".cm-line:has(.cm-lintRange-error)", "chrage");
    // Only the trace's last line tells her state.
    await tab.page.addInitScript(() => { window.beforeGame = () => Module.arguments.push("--steps", "62"); });
    for (const again of [() => tab.click("Restart"), () => tab.page.reload()]) {
      tab.trace.length = 0;
      await again();
      await tab.page.locator("#ended").waitFor();
      assert.match(tab.trace.at(-1), / heroine=Defeated /);
      await tab.says("#verdict", "Not applied. The game is using your last good version");
    }
  });

  await test("a chart that the game gives up as an endless loop is no longer called applied", async () => {
    const boss = shipped.boss.replace("[Pacing]", '[Pacing]\nalways = { guard = "is_rested", do = "stay" }');
    const tab = await open(`${linkTo({ boss })}&try=13_regions`);
    await tab.says("#findings", "the version before is back");
    await tab.says("#verdict", "Not applied. The game is using the original file");
  });

  await test("a new first screen holds in a copied link, and after a reload", async () => {
    const tab = await open("");
    await tab.retype("initial = ", 'initial = "Menu"');
    await tab.says("#needs-restart", "when you press Restart");
    await tab.click("Copy link");
    await tab.says("#notice", "Copied");
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    async function startsAtMenu({ page, says }) {
      await says("#verdict", /^Applied/);
      await says("#stack ol", /^Menu$/);
      assert(!await page.locator("#needs-restart").isVisible());
      await page.close();
    }
    await tab.page.reload();
    await startsAtMenu(tab);
    await startsAtMenu(await open(link));
  });

  await test("a flow that no longer leads to the task's screen starts from the beginning, and says so", async () => {
    const flow = shipped.flow.replace(/^Start = .*/m, 'Start = { do = "swap", to = "Playing" }');
    const script = `${places[0].script}40 key down Return\n41 key up Return\n60 select Options\n`;
    overrides["playground/content.json"] = (response) => response.end(JSON.stringify({ shipped, places: [places[0], { ...places[0], name: "Far", script }] }));
    const tab = await open(`${linkTo({ flow })}&try=Far`);
    await tab.says("#notice", "no longer leads");
    await tab.expect("stack=Title");
    await tab.says("#verdict", /^Applied/);
  });

  await test("edits outlast a reload straight after typing, another task, and the chapter", async () => {
    withoutGame();
    const { page, line, retype, reloadBy, find } = await open("#try=04_stack");
    await retype("Pause = ", "Pause = 1");
    await page.waitForURL(/edits=/);
    await page.clock.install(), await page.clock.pauseAt(Date.now() + 3600000); // so the address can't catch up
    await page.keyboard.insertText("# typed last\n");
    await reloadBy(() => page.reload());
    await page.clock.resume();
    await find("# typed last");

    const task = await page.locator("#place").inputValue();
    await reloadBy(() => page.locator("#place").selectOption(""));
    assert.equal(await page.locator("#tabs .edited").count(), 0);
    await reloadBy(() => page.locator("#place").selectOption(task));
    await find("# typed last");

    await page.getByRole("link", { name: "Back to the chapter" }).click();
    await page.getByRole("link", { name: "Open the playground" }).click();
    await line("Pause = 1").waitFor();
  });

  await test("a draft of format 1 opens, and neither a link nor another tab replaces it", async () => {
    withoutGame();
    const value = '{"format":1,"drafts":[{"edits":{"flow":"# mine\\n"},"good":{}},{"edits":{"flow":"# older\\n"},"good":{}}]}';
    const origins = [{ origin: new URL(address).origin, localStorage: [{ name: "pushdown playground: stack", value }] }];
    const first = await open("#try=04_stack", await desktop({ storageState: { cookies: [], origins } }));
    await first.line("# mine").waitFor();
    const second = await open(`${linkTo({ flow: "# theirs\n" })}&try=04_stack`, first.profile);
    await second.says("#notice", "Other draft");
    await second.retype("# theirs", "# theirs, changed");
    await first.page.bringToFront();
    await first.retype("# mine", "# mine, changed");
    for (const text of ["# theirs, changed", /^# mine$/, "# older", "# mine, changed"]) {
      await first.reloadBy(() => first.click("Other draft"));
      await first.line(text).waitFor();
    }
  });

  await test("a draft with a key of its own, in format 1, opens", async () => {
    withoutGame();
    const value = '{"format":1,"time":1798761600000,"edits":{"flow":"# mine\\n"},"good":{}}';
    const origins = [{ origin: new URL(address).origin, localStorage: [{ name: "pushdown playground: stack #1-2", value }] }];
    await (await open("#try=04_stack", await desktop({ storageState: { cookies: [], origins } }))).line("# mine").waitFor();
  });

  await test("a link that was only looked at isn't called yours, and Reset has a way back", async () => {
    withoutGame();
    const own = await open("", await phone(375, 667));
    await own.retype("initial = ", "# mine");
    await open(linkTo({ flow: "# theirs\n" }), own.profile);
    const later = await open("", own.profile);
    await later.line("# mine").waitFor();
    await later.reloadBy(() => later.click("Reset"));
    await later.says("#notice", "under Other draft");
    await later.reloadBy(() => later.click("Other draft"));
    await later.line("# mine").waitFor();
  });

  await test("random edits, links, tabs, Reset, Back and reloads lose nothing that was typed", async () => {
    withoutGame();
    let seed = 7;
    const below = (limit) => (seed = seed * 48271 % 2147483647) % limit;
    const profile = await desktop(), typed = [], tabs = [];
    const marksIn = async ({ page }) => (await page.locator("#editors > :visible .cm-content").innerText()).match(/#mark\d+;/g) ?? [];
    const addTab = async (link) => tabs.push({ ...await open(link, profile), before: [] });
    await addTab("");
    for (let turn = 0; turn < 90; ++turn) {
      const tab = tabs[below(tabs.length)], { page } = tab, kind = below(10);
      await page.bringToFront();
      const shown = await marksIn(tab);
      if (kind < 3) {
        await page.locator("#editors > :visible .cm-content").focus(), await page.keyboard.press("Control+Home");
        await page.keyboard.insertText(typed[typed.length] = `#mark${turn};`);
      } else if (kind < 5) {
        await tab.reloadBy(() => page.reload());
        assert.deepEqual(await marksIn(tab), shown, `a reload in turn ${turn}`);
      } else if (kind === 5 && shown.length) {
        await tab.reloadBy(() => tab.click("Reset"));
        assert.deepEqual(await marksIn(tab), []);
        tab.before.push(shown);
      } else if (kind === 6 && await page.locator("#earlier").isVisible()) {
        await tab.reloadBy(() => tab.click("Other draft"));
        await page.locator("#editors > :visible .cm-content").focus(), await page.keyboard.press("Control+z");
        tab.before.push(shown);
      } else if (kind === 7 && tab.before.length) {
        await tab.reloadBy(() => page.evaluate(() => history.back()));
        assert.deepEqual(await marksIn(tab), tab.before.pop(), `Back in turn ${turn}`);
      } else if (kind > 7) {
        await addTab(["", page.url(), linkTo({ flow: `${shown.join("")}#mark${1000 + turn};\n${shipped.flow}` })][below(3)]);
        if (tabs.length > 3) await tabs.splice(below(3), 1)[0].page.close();
      }
    }

    const last = await open("", profile), found = new Set(), first = String(await marksIn(last));
    do {
      for (const mark of await marksIn(last)) found.add(mark);
      await last.reloadBy(() => last.click("Other draft"));
    } while (String(await marksIn(last)) !== first);
    assert(typed.length > 15);
    assert.deepEqual(typed.filter((mark) => !found.has(mark)), []);
  });

  await test("where edits can't be stored, the page says so and asks before it is left", async () => {
    withoutGame();
    const profile = await desktop();
    await profile.addInitScript(() => { Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }; });
    const { page, retype, says, reloadBy, line } = await open("#try=04_stack", profile);
    await retype("Pause = ", swap);
    await says("#unstored", "won't store");
    await page.waitForURL(/edits=/);
    const asked = [];
    page.on("dialog", (dialog) => { asked.push(dialog.type()); dialog.accept(); });
    await reloadBy(() => page.reload());
    assert.deepEqual(asked, ["beforeunload"]);
    await line(swap).waitFor();
  });

  await test("a link finds its chapter under another number, and says when its task is gone", async () => {
    withoutGame();
    const { page } = await open("#try=99_stack");
    assert.match(await page.locator("#place").inputValue(), /^\d.*_stack$/);
    await (await open("#try=nowhere")).says("#notice", "no longer exists");
  });

  await test("a file that fails to load gives a message, and a button that tries again", async () => {
    withoutGame();
    const page = await (await desktop()).newPage();
    const missing = (response) => response.writeHead(404).end(), cutShort = (response, bytes) => response.end(bytes.subarray(0, 99));
    for (const [file, fault, button] of [
      ["content.json", missing, "#loading button"], ["content.json", cutShort, "#loading button"],
      ["playground.js", missing, "#loading button"], ["game.html", missing, "#ended button"],
    ]) {
      overrides[`playground/${file}`] = fault;
      await page.goto(`${address}playground/`);
      await page.getByText("Check your connection").waitFor();
      delete overrides[`playground/${file}`];
      await page.locator(button).click();
      await page.frameLocator("iframe").getByText("Loading Pushdown").waitFor();
    }
  });

  for (const [way, width, height] of [["upright", 375, 667], ["sideways", 844, 390]]) {
    await test(`on a phone held ${way}, fingers do the task, the stack can be read, and a swipe scrolls`, async () => {
      const { page, profile, says, expect, at, shoot } = await open("#try=04_stack", await phone(width, height));
      await says("#stack ol", "PlayingMenu");
      assert(await page.locator("#stack li").first().evaluate((name) => parseFloat(getComputedStyle(name).fontSize)) >= 14);
      for (const key of ["Return", "Escape", "Space"]) assert.match(await page.locator("#by-touch:visible").innerText(), new RegExp(key));
      await page.getByRole("button", { name: "Escape" }).tap();
      await says("#stack ol", /^Playing$/);
      await page.getByRole("button", { name: "Escape" }).tap();
      await expect("event=Pause do=push stack=Playing,Menu");

      await page.locator("#game").evaluate((game) => game.scrollIntoView());
      await shoot(way);
      await page.touchscreen.tap(...await at(150, 110)); // Resume
      await says("#stack ol", /^Playing$/);

      const before = await page.evaluate(() => scrollY), [x, y] = await at(300, 300);
      const session = await profile.newCDPSession(page);
      const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x, y });
      for (const moved of [20, 50, 90]) await touch("touchMove", { x, y: y - moved });
      await touch("touchEnd");
      await page.waitForFunction((before) => scrollY > before + 30, before);
    });
  }

  await test("it fits a phone, and opens at the chapter's line", async () => {
    const tab = await open("#try=13_regions", await phone(375, 667, { colorScheme: "dark" }));
    await tab.expect("stack=Playing");
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 375);
    await tab.page.locator("#checker").scrollIntoViewIfNeeded();
    await tab.page.waitForFunction(() => {
      const line = document.querySelector("#editors > :not([hidden]) .cm-activeLine"), box = line?.getBoundingClientRect();
      return line?.textContent === "[Pacing]" && line.contains(document.elementFromPoint(box.x + 20, box.y + 5));
    });
    await tab.shoot("phone");
  });
}
