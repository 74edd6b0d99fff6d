// Serves a site from loopback, and opens it in headless Chromium.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

const types = {
  ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm",
};

export async function serve(site, name, shots) {
  // A test may put a function here under a file's name. It is given the response and the file's bytes.
  const overrides = {};
  const server = createServer((request, response) => {
    const file = decodeURI(new URL(request.url, address).pathname).replace(/\/$/, "/index.html").slice(1);
    const bytes = existsSync(join(site, file)) ? readFileSync(join(site, file)) : null;
    response.setHeader("Content-Type", types[extname(file)] ?? "application/octet-stream");
    if (overrides[file]) return overrides[file](response, bytes);
    if (!bytes) response.statusCode = 404;
    if (file === `${name}.js`) response.write("window.beforeGame?.();");
    response.end(bytes);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const address = `http://127.0.0.1:${server.address().port}/`;
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    args: ["--disable-gpu", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
  });
  const newProfile = (options) => browser.newContext({ viewport: { width: 684, height: 360 }, ...options });

  // Opens a tab. The page takes no flags, so they and any files go in ahead of the program.
  async function visit({ profile, flags = ["--trace"], files = {}, first = () => {}, path = "" } = {}) {
    const page = await (profile ?? await newProfile()).newPage();
    const trace = [], errors = [];
    page.on("console", (line) => ({ log: trace, error: errors })[line.type()]?.push(line.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.addInitScript(([flags, files]) => {
      window.beforeGame = () => {
        Module.arguments = [...flags];
        for (const [file, bytes] of Object.entries(files)) {
          Module.preRun.push(() => { FS.mkdirTree(PATH.dirname(file)); FS.writeFile(file, new Uint8Array(bytes)); });
        }
      };

      // The game's clock and frames, so that a test can stop them and wind them on.
      const now = performance.now.bind(performance), request = requestAnimationFrame;
      let gained = 0, stoppedAt, frame, waiting = false;
      performance.now = () => (stoppedAt ?? now()) + gained;
      window.framesRun = 0;
      const runFrame = () => { const next = frame; frame = null; ++window.framesRun; next?.(performance.now()); };
      window.requestAnimationFrame = (callback) => {
        frame = callback;
        if (!waiting) request(() => { waiting = false; if (stoppedAt === undefined) runFrame(); });
        waiting = true;
      };
      window.windOn = (ticks) => {
        stoppedAt ??= now();
        for (let step; ticks > 0; ticks -= step) {
          step = Math.min(ticks, 5);
          // Only the last frame is drawn.
          for (const call of ["drawArrays", "clear"]) ticks > step ? Module.ctx[call] = () => {} : delete Module.ctx[call];
          gained += step * 1000 / 60;
          runFrame();
        }
      };
    }, [flags, Object.fromEntries(Object.entries(files).map(([file, bytes]) => [file, [...Buffer.from(bytes)]]))]);
    await page.addInitScript(first);

    async function eventually(holds, what) {
      for (let tries = 0; !(await holds()); ++tries) {
        assert(tries < 2400, `waited for ${what}\n${[...trace, ...errors].join("\n")}`);
        await page.waitForTimeout(50);
      }
    }
    // Where a point of the game's 960×540 picture is on the page.
    async function at(x, y) {
      const box = await page.locator("#canvas").boundingBox(), zoom = Math.min(box.width / 960, box.height / 540);
      return { x: box.x + box.width / 2 + (x - 480) * zoom, y: box.y + box.height / 2 + (y - 270) * zoom };
    }
    await page.goto(address + path);
    return {
      page, trace, errors, eventually, at,
      click: (x, y) => at(x, y).then((point) => page.mouse.click(point.x, point.y)),
      expect: (text) => eventually(() => trace.at(-1)?.includes(text), text),
      shoot: (file) => page.waitForTimeout(400).then(() => page.screenshot({ path: join(shots, `${file}.png`) })),
      windOn: (ticks) => page.evaluate((count) => windOn(count), ticks), // and stops the clock
      stored: (file) => page.evaluate((path) => localStorage.getItem(path) ?? "", `/${name}/${file}`)
        .then((text) => text.replace(/\n# saves:.*\n$/, "")),
      async press(keys) {
        for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 60 });
      },
    };
  }

  // Runs one test, and closes what it opened.
  async function test(title, run) {
    await run();
    for (const profile of browser.contexts()) await profile.close();
    for (const file in overrides) delete overrides[file];
    console.log(`ok: ${title}`);
  }

  const close = async () => { await browser.close(); server.closeAllConnections(); server.close(); };
  return { site, address, name, shots, overrides, newProfile, visit, test, close };
}
