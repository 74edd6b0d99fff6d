// What the page does for each player: a screen reader, a language, an input method, and room to click.
import assert from "node:assert/strict";

export default async function play({ name, visit, newProfile, overrides, test }) {
  const hear = (tab, words) => tab.eventually(async () => words.test(await tab.page.locator("[aria-live]").textContent()), words);

  await test("the live region's text alone is enough to change an option and start a game", async () => {
    const tab = await visit(), said = () => tab.page.locator("[aria-live]").textContent();
    async function moveTo(item) {
      for (let moves = 0; !item.test(await said()); ++moves) {
        assert(moves < 20, `${item} was never said`);
        const before = await said();
        await tab.press("ArrowDown"), await tab.eventually(async () => await said() !== before, "the next item");
      }
    }
    await hear(tab, /^Title[^]*Press \[?Enter\]? to start/), await tab.press("Enter"), await hear(tab, /^Menu/);
    await moveTo(/Options$/), await tab.press("Enter"), await hear(tab, /^Options[^]*Difficulty: Normal$/);
    await moveTo(/^Game speed: 100%$/), await tab.press("ArrowLeft"), await hear(tab, /Game speed: 90%/);
    await tab.press("Escape"), await hear(tab, /^Menu/);
    await moveTo(/New game$/), await tab.press("Enter"), await hear(tab, /^Playing/);
    assert.match(await tab.stored("settings.toml"), /game_speed = 90/);
  });

  await test("the first start follows the browser's language, and so do the page's own messages", async () => {
    for (const [locale, code, letters] of [["ru-RU", "ru", /[а-я]/], ["zh-TW", "zh-Hant", /\p{Script=Han}/u], ["fi-FI", "en", /Title/]]) {
      const tab = await visit({ profile: await newProfile({ locale }) });
      await hear(tab, letters);
      assert.equal(await tab.page.locator("html").getAttribute("lang"), code);
    }
    overrides[`${name}.wasm`] = (response) => response.writeHead(404).end();
    const { page } = await visit({ profile: await newProfile({ locale: "ru-RU" }) });
    await page.locator("#retry").waitFor();
    assert.match(await page.locator("#status").innerText(), /^[^a-z]*Pushdown[^a-z]*$/);
  });

  await test("a name can be composed through an input method", async () => {
    const first = `localStorage.setItem("/${name}/run.toml", 'format = 1\\ndifficulty = "hard"\\nseed = 5\\nwave = 2\\nscore = 1234\\nlives = 1\\n')`;
    const profile = await newProfile(), tab = await visit({ profile, first }), { page } = tab;
    await tab.expect("stack=Title"), await tab.press("Enter Enter"), await tab.expect("event=Continue");
    await tab.windOn(3000), await tab.expect("NameEntry"), await tab.windOn(60);
    await page.keyboard.type("Nguy"), await tab.windOn(5);
    const session = await profile.newCDPSession(page);
    await session.send("Input.imeSetComposition", { text: "ê", selectionStart: 1, selectionEnd: 1 }), await tab.windOn(5);
    await session.send("Input.insertText", { text: "ễ" }), await tab.windOn(5);
    await page.keyboard.type("n"), await page.keyboard.press("Enter"), await tab.windOn(5);
    assert.match(await tab.stored("scores.toml"), /name = "Nguyễn"/);
  });

  for (const [width, height] of [[1024, 640], [1280, 720], [1920, 1080]]) {
    await test(`at ${width}×${height} nothing of the page lies on the game, with a warning or without`, async () => {
      const tab = await visit({ profile: await newProfile({ viewport: { width, height } }) }), { page } = tab;
      await tab.expect("stack=Title");
      for (const prepare of [() => {}, () => warn("A warning")]) {
        await page.evaluate(prepare);
        const covering = await page.evaluate(() => {
          const box = canvas.getBoundingClientRect(), found = new Set();
          for (let x = box.left + 1; x < box.right; x += 12) for (let y = box.top + 1; y < box.bottom; y += 12) found.add(document.elementFromPoint(x, y).id);
          return [...found];
        });
        assert.deepEqual(covering, ["canvas"]);
      }
      await tab.windOn(30), await tab.shoot(`web-${width}`);
      for (const [x, y, result] of [[480, 300, "stack=Menu"], [480, 213, "stack=Playing"], [594, 26, "stack=Playing,Menu"]]) {
        await tab.click(x, y), await tab.windOn(40), await tab.expect(result);
      }
    });
  }
}
