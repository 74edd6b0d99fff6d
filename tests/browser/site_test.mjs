// The rendered pages, and the ways to them from the game's.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const widths = { desktop: { width: 1280, height: 800 }, phone: { width: 375, height: 667 } };

export default async function read({ site, address, shots, newProfile, visit, test }) {
  const pages = readdirSync(site, { recursive: true }).filter((file) => file.endsWith(".html"));
  const texts = new Map(pages.map((file) => [file, readFileSync(join(site, file), "utf8")]));
  const isWritten = (file) => file.startsWith("docs/") && !/[./]source\//.test(file);

  await test("each link and anchor leads somewhere, even with the site in a host's folder", () => {
    const base = "http://host/folder/", broken = [];
    let links = 0;
    for (const [file, text] of texts) {
      if (file === "playground/game.html") continue; // its script sets another base
      for (const [, target] of text.matchAll(/<(?:a|img|link|script)\b[^>]*? (?:href|src)="([^"]*)"/g)) {
        const url = new URL(target, base + file);
        if (url.host !== "host") continue;
        const found = decodeURI(url.pathname).replace("/folder/", "").replace(/(^|\/)$/, "$1index.html");
        const anchor = url.hash.slice(1);
        const leads = anchor.startsWith("try=")
          ? JSON.parse(readFileSync(join(site, found, "../content.json"))).places.some(({ name }) => anchor === `try=${name}`)
          : !anchor || texts.get(found)?.includes(`id="${anchor}"`);
        if (!url.href.startsWith(base) || !existsSync(join(site, found)) || !leads) broken.push(`${file}: ${target}`);
        ++links;
      }
    }
    assert.deepEqual(broken, []);
    assert(links > 1000);
  });

  for (const [device, viewport] of Object.entries(widths)) {
    await test(`each page renders from the site alone, at a ${device}'s width`, async () => {
      const page = await (await newProfile({ viewport })).newPage(), faults = [];
      page.on("pageerror", (error) => faults.push(String(error)));
      page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
      page.on("response", (response) => response.ok() || faults.push(response.url()));
      const written = pages.filter(isWritten);
      assert(written.some((file) => /lessons\/\d/.test(file)));
      for (const file of written) {
        await page.goto(address + file);
        await page.waitForFunction(() => [...document.querySelectorAll(".diagram")].every((box) => box.querySelector(":scope > svg")));
        faults.push(...await page.evaluate(() => {
          const prose = document.querySelector("article").cloneNode(true);
          for (const code of prose.querySelectorAll("code, svg")) code.remove();
          return [
            document.documentElement.scrollWidth > innerWidth && "the page scrolls sideways",
            innerWidth >= 1280 && [...document.querySelectorAll("pre > code")].some((code) => code.scrollWidth > code.clientWidth)
              && "some code scrolls sideways",
            [...document.images].some((image) => !image.naturalWidth) && "a picture is missing",
            document.querySelector(".diagram .error-icon") && "a diagram has a fault",
            /```|\]\(|\*\*|\|-/.test(prose.textContent) && "some Markdown is raw",
          ].filter(Boolean);
        }));
        assert.deepEqual(faults, [], file);
        const chapter = file.match(/lessons\/(\d[^_/]*)/)?.[1];
        if (chapter) await page.screenshot({ path: join(shots, `chapter-${chapter}-${device}.png`), fullPage: true });
      }
    });
  }

  await test("search finds a chapter, and its answer unfolds", async () => {
    const page = await (await newProfile({ viewport: widths.desktop })).newPage();
    await page.goto(`${address}docs/`);
    await page.getByText("Type to start searching").waitFor({ state: "attached" });
    await page.getByRole("textbox", { name: "Search" }).pressSequentially("shallow");
    await page.locator(".md-search-result a[href*='14_history']").first().click();
    await page.waitForURL(/14_history/);
    const answer = page.locator("article details .highlight").first();
    await page.goto(page.url().split("?")[0]);
    assert(!await answer.isVisible());
    await page.locator("article summary").click();
    await answer.waitFor();
  });

  async function search(page, words) {
    await page.getByText("Type to start searching").waitFor({ state: "attached" });
    await page.getByRole("textbox", { name: "Search" }).fill(words);
  }

  await test("search finds a qualified name, a file's name, and the download", async () => {
    const page = await (await newProfile({ viewport: widths.desktop })).newPage();
    for (const [words, place] of [
      ["fsm::Raises", /^(?!.*\.source\/)/], ["machine_file.cpp", /machine_file\.cpp\.source\/$/],
      ["flow.toml", /assets\/flow\.toml\.source\/$/], ["download", /docs\/source\/$/],
      ["tick", /01_flags/], ["state machine", /01_flags/],
    ]) {
      await page.goto(`${address}docs/src/site/`);
      await search(page, words);
      const best = page.locator(".md-search-result__link").first();
      assert.match(await best.evaluate((link) => link.href), place);
      await best.click();
      await page.locator(".md-content").filter({ hasText: words }).filter({ hasNotText: "The site and its playground" }).waitFor();
    }
  });

  await test("on a phone, a result on the same page scrolls to its heading", async () => {
    const page = await (await newProfile({ viewport: widths.phone, hasTouch: true, isMobile: true })).newPage();
    await page.clock.install();
    await page.goto(`${address}docs/src/skeleton/`); // a long page, so that the heading can reach the top
    await page.evaluate(() => scrollTo(0, 100));
    await page.locator(".md-header__button[for=__search]").tap();
    assert(await page.evaluate(() => document.activeElement === document.forms.search.query));
    await search(page, "several players");
    await page.locator("body[data-md-state=lock]").waitFor({ state: "attached" });
    await page.locator(".md-search-result a[href$='skeleton/#several-players']").tap();
    await page.waitForURL(/#several-players/);
    await page.clock.runFor(1000); // past the theme's timers, one of which scrolls
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    const { y } = await page.locator("#several-players").boundingBox();
    assert(y >= 0 && y < 200, `the heading is at ${y}`);
    assert(!await page.locator("#__search").isChecked());
  });

  await test("the pages link the storyboard, and it links back", async () => {
    const page = await (await newProfile({ viewport: widths.phone })).newPage();
    await page.goto(`${address}docs/`);
    await page.getByRole("link", { name: "Storyboard", exact: true }).click();
    await page.getByRole("link", { name: "Tutorial" }).click();
    await page.waitForURL(/docs\/src\/lessons\/$/);
  });

  await test("a line of 100 characters fits its column at 1280 pixels, without wrapping", async () => {
    const page = await (await newProfile({ viewport: widths.desktop })).newPage();
    await page.goto(`${address}docs/src/lessons/01_flags/`);
    const heights = await page.locator("article pre > code").first().evaluate((code) =>
      [1, 100].map((length) => Object.assign(code, { textContent: "x".repeat(length) }).offsetHeight));
    assert.equal(heights[1], heights[0]);
  });

  await test("the tutorial's links to the playground open it", () => {
    const links = pages.filter((file) => isWritten(file) && file.includes("/lessons/")).flatMap((file) =>
      [...texts.get(file).split("<article")[1].split("</article>")[0].matchAll(/<a [^>]*href="([^"#][^"]*)"[^>]*>[^<]*playground<\/a>/g)]
        .map(([, target]) => [file, new URL(target, address + file).pathname]));
    assert(links.some(([file]) => file === "docs/src/lessons/index.html"));
    assert.deepEqual(links.filter(([, path]) => path !== "/playground/"), []);
  });

  await test("the pages are dark if the system is, and the reader's choice holds in the playground", async () => {
    const page = await (await newProfile({ viewport: widths.desktop, colorScheme: "dark" })).newPage();
    await page.route("**/game.html", (request) => request.abort());
    const isDark = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/g).slice(0, 3).every((part) => part < 64));
    await page.goto(`${address}playground/`);
    assert(await isDark());
    await page.goto(`${address}docs/src/lessons/`);
    assert(await isDark());
    await page.getByRole("button", { name: "Light or dark" }).click();
    assert(!await isDark());
    await page.goto(`${address}playground/`);
    assert(!await isDark());
  });

  await test("the zip has each file that the tutorial's commands name, and its scripts can be run", () => {
    const folder = mkdtempSync("unzipped-"), cwd = join(folder, "pushdown");
    execFileSync("cmake", ["-E", "tar", "xf", join(site, "docs/pushdown.zip")], { cwd: folder });
    const commands = readdirSync(join(cwd, "src/lessons"), { recursive: true }).filter((file) => file.endsWith("README.md"))
      .flatMap((file) => [...readFileSync(join(cwd, "src/lessons", file), "utf8").matchAll(/^```sh\n(.*?)^```/gms)])
      .map(([, block]) => block.split(/^cd /m)[0]).join(""); // after a cd, the files are the reader's own
    const paths = [...commands.matchAll(/(?<=^|\s|-I)(?:src|assets|cmake|tests)\/[\w./*{},-]*/gm)].map(([path]) => path);
    assert(paths.length > 0);
    const holds = (check) => spawnSync("bash", ["-c", check], { cwd }).status === 0;
    assert.deepEqual([...paths, "CMakeLists.txt", "CMakePresets.json"].filter((path) => !holds(`ls -d ${path}`)), []);
    assert(holds("test -x cmake/quickstart -a -x cmake/cross"));
    assert.doesNotMatch(commands, /^git (?!clone)/m, "the zip is not a repository");
    rmSync(folder, { recursive: true });
  });

  await test("the game's page says what it is, and leads to the rest", async () => {
    for (const [link, heading] of [["Tutorial", /How to structure/], ["Playground", /playground/], ["Source", /Source/]]) {
      const { page, expect, shoot } = await visit({ profile: await newProfile({ viewport: { width: 960, height: 540 } }) });
      await expect("stack=Title");
      const about = page.locator("#about").getByText("how to structure a game's screens");
      assert(await about.isVisible());
      await shoot("about");
      await page.setViewportSize({ width: 390, height: 720 });
      assert(!await about.isVisible());
      await page.getByLabel("About this game").click();
      await page.getByRole("link", { name: link }).click();
      await page.getByRole("heading", { level: 1, name: heading }).waitFor();
      await page.close();
    }
  });
}
