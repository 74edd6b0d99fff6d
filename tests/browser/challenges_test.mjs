// A challenge link passes between the browser and the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { onPhone } from "./phone.mjs";

export default async function play(host) {
  const { native, name, address, visit, newProfile, test } = host;
  const fact = (line, key) => line.match(new RegExp(` ${key}=(\\S+)`))[1];
  const script = (...keys) => keys.map((key, index) => `${40 + index * 20} key down ${key}\n${42 + index * 20} key up ${key}\n`).join("");
  function natively(keys, ...flags) {
    writeFileSync("keys.txt", script(...keys));
    return execFileSync(native, ["--headless", "--trace", "--play", "keys.txt", ...flags]).toString().trim().split("\n").at(-1);
  }
  // The last line of a race in which the player does nothing.
  async function racesTheSame(code) {
    const flags = ["--headless", "--trace", "--play", "/keys.txt", "--steps", "700"];
    const tab = await visit({ flags: [...flags, "--challenge", code], files: { "/keys.txt": script("Down", "Return") } });
    await tab.expect("end step=");
    assert.equal(tab.trace.at(-1), natively(["Down", "Return"], "--steps", "700", "--challenge", code));
    assert(Number(fact(tab.trace.at(-1), "ghost")) >= 0 && fact(tab.trace.at(-1), "ghost_x"));
  }

  await test("a link that is copied in the browser shows the same score and ghost natively", async () => {
    const profile = await newProfile({ permissions: ["clipboard-read", "clipboard-write"] });
    const tab = await visit({ profile }), { page } = tab;
    await tab.expect("stack=Title"), await tab.press("Enter ArrowDown Enter"), await tab.expect("event=DailyRun");
    for (let turn = 0; !tab.trace.at(-1).includes("DailyScore"); ++turn) {
      assert(turn < 200, "the run didn't end");
      await page.keyboard.down("Space"), await tab.windOn(20), await page.keyboard.up("Space");
      await page.keyboard.down("ArrowDown"), await tab.windOn(110), await page.keyboard.up("ArrowDown"), await tab.windOn(5);
    }
    await tab.windOn(120), await page.keyboard.press("Enter"), await tab.windOn(60), await tab.expect("NameEntry");
    await page.keyboard.type("<b>{x}"), await page.keyboard.press("Enter"), await tab.windOn(20), await tab.shoot("web-daily");
    const line = await page.evaluate(() => navigator.clipboard.readText());
    const [, score, link] = line.match(/: ([\d,]+)\. Race my ghost: (\S+)$/);
    assert(link.startsWith(`${address}#challenge=`) && link.length < 1500, link);
    assert.equal(fact(natively([], "--steps", "60", "--challenge", line), "ghost"), score.replaceAll(",", ""));
    await racesTheSame(link.split("=")[1]);

    const friend = await visit({ path: link.slice(address.length) });
    await friend.eventually(async () => (await friend.page.locator("[aria-live]").textContent()).includes("<b>{x} challenges you"), "the name");
  });

  await test("a native link opens in the browser, and leaves a saved run as it is", async () => {
    const end = natively(["Return", "Down", "Return"], "--autopilot", "--date", "2027-03-01", "--steps", "12000");
    const code = fact(end, "challenge"), run = 'format = 1\ndifficulty = "hard"\nseed = 5\nwave = 14\nscore = 90000\nlives = 1\n';
    await racesTheSame(code);
    const tab = await visit({ path: `#challenge=${code}`, first: `localStorage.setItem("/${name}/run.toml", ${JSON.stringify(run)})` });
    const score = Number(fact(end, "score")).toLocaleString("en");
    await tab.eventually(async () => (await tab.page.locator("[aria-live]").textContent()).includes(score), score);
    await tab.shoot("web-invitation"), await tab.press("Enter"), await tab.expect("stack=Playing");
    await tab.windOn(400), await tab.shoot("web-ghost");
    await tab.windOn(12000), await tab.expect("stack=DailyScore");
    assert.equal(await tab.stored("run.toml"), run);
  });

  const linkOf = (...flags) => fact(natively(["Return", "Down", "Return"], "--steps", "12000", ...flags), "challenge");
  const listen = () => addEventListener("DOMContentLoaded", () => {
    window.heard = "";
    const region = document.querySelector("[aria-live]");
    const note = ({ addedNodes }) => addedNodes.forEach((node) => { heard += `\n${node.textContent}`; });
    new MutationObserver((changes) => changes.forEach(note)).observe(region, { childList: true });
    navigator.share = async ({ text }) => { window.shared = text; };
  });
  const heard = (tab) => tab.page.evaluate(() => heard);

  // Both have empty storage, and the same ways to hold a control and to choose what lies at a place.
  const newcomers = {
    async desktop(path) {
      const tab = await visit({ profile: await newProfile({ permissions: ["clipboard-read", "clipboard-write"] }), path, first: listen });
      await tab.expect("stack=Title,Invitation"), await tab.windOn(30);
      return {
        ...tab, right: "ArrowRight", left: "ArrowLeft", jump: "Space", down: "ArrowDown",
        async hold(ticks, ...keys) {
          for (const key of keys) await tab.page.keyboard.down(key);
          await tab.windOn(ticks);
          for (const key of keys) await tab.page.keyboard.up(key);
          await tab.windOn(1);
        },
        async choose(keys) { await tab.press(keys), await tab.windOn(40); },
        sent: () => tab.page.evaluate(() => navigator.clipboard.readText()),
      };
    },
    async phone(path) {
      const phone = await onPhone(host, { width: 844, height: 390 }, { path, first: listen });
      return { ...phone, choose: (keys, ...place) => phone.tap(phone.at(...place)), sent: () => phone.page.evaluate(() => window.shared) };
    },
  };
  async function dive(player, times) {
    await player.hold(15, player.jump);
    for (let turn = 0; turn < times; ++turn) await player.hold(3, player.down), await player.windOn(22);
  }
  const obey = {
    "run": (player) => player.hold(12, player.right),
    "to jump|Tap \\[Jump\\]$": (player) => player.hold(10, player.jump),
    "red button": (player) => dive(player, 1),
    "again before": (player) => dive(player, 3),
    "bullet|bomb": (player) => player.hold(100, player.down),
  };

  for (const [device, open] of Object.entries(newcomers)) {
    await test(`on a ${device}, a newcomer learns the moves, reads each result of a race, and sends one back`, async () => {
      const idle = `#challenge=${linkOf()}`, player = await open(idle);
      assert.equal(new URL(player.page.url()).hash, "", "the link has left the address");
      await player.choose("Enter", 244, 424), await player.expect("stack=WarmUp");
      for (let turn = 0; player.trace.at(-1).includes("stack=WarmUp"); ++turn) {
        assert(turn < 100, "the lessons didn't end");
        const prompts = (await heard(player)).split("\n").reverse();
        const move = prompts.flatMap((line) => Object.keys(obey).filter((words) => new RegExp(words, "i").test(line) && !/Daily|today/.test(line)))[0];
        await obey[move]?.(player), await player.windOn(20);
        if (turn === 8) await player.shoot(`newcomer-${device}-lesson`);
      }
      const [began, ended] = player.trace.slice(-2).map((line) => Number(line.match(/step=(\d+)/)[1]));
      assert(ended - began < 45 * 60 && (await player.stored("player.toml")).includes("taught = true"), `${ended - began} ticks: ${await heard(player)}`);

      await player.windOn(3000), await player.expect("stack=DailyScore");
      assert.match(await heard(player), /It's a tie/);
      await player.choose("ArrowDown Enter", 335, 454), await player.expect("stack=Playing");
      for (let turn = 0; !player.trace.at(-1).includes("stack=DailyScore"); ++turn) {
        assert(turn < 200, "the run didn't end");
        await player.hold(110, player.down), await dive(player, 2);
        if (turn === 2) await player.shoot(`newcomer-${device}-race`);
      }
      await player.windOn(200), await player.shoot(`newcomer-${device}-won`);
      const [, lead] = (await heard(player)).match(/You won by ([\d,]+)/);
      await player.choose("Enter", 335, 378), await player.expect("NameEntry");
      await player.choose("Enter", 885, 448), await player.windOn(20);
      assert.equal((await heard(player)).includes("Copied"), device === "desktop");

      const first = await open((await player.sent()).split(address)[1]);
      await first.choose("ArrowDown Enter", 480, 424), await first.expect("stack=Playing");
      await first.windOn(3000), await first.expect("stack=DailyScore");
      assert((await heard(first)).includes(`You lost by ${lead}`));
      assert.deepEqual([...player.errors, ...first.errors], []);
    });
  }

  await test("where the clipboard is closed, a message is pasted by hand, and its name's font is fetched", async () => {
    const fonts = [], tab = await visit({ first: () => { navigator.clipboard.readText = () => Promise.reject(new DOMException("no")); } });
    tab.page.on("response", (response) => response.url().includes("/fonts/") && fonts.push(response.status()));
    await tab.expect("stack=Title"), await tab.press("Enter ArrowDown ArrowDown ArrowDown Enter"), await tab.expect("Menu,Invitation");
    assert.deepEqual(fonts, []);
    writeFileSync("player.toml", 'format = 1\nname = "陳怡君"\n');
    const code = linkOf("--data-dir", ".");
    await tab.press("Enter");
    await tab.page.locator("#pasting textarea").fill(`Hi!\n> ${address}#challenge=${code.slice(0, 9)}\n> ${code.slice(9)}\nBye`);
    await tab.eventually(async () => (await tab.page.locator("[aria-live]").textContent()).includes("陳怡君 challenges you"), "the name");
    await tab.eventually(() => fonts.includes(200), "the font"), await tab.shoot("web-pasted");
  });
}
