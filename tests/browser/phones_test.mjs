// Plays by fingers alone on two phones, and replays each recording in the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { onPhone } from "./phone.mjs";

export default async function play(host) {
  for (const [width, height] of [[568, 320], [844, 390]]) {
    await host.test(`fingers alone play on a phone of ${width}×${height}, and the recording replays natively`, async () => {
      const phone = await onPhone(host, { width, height }, { flags: ["--trace", "--record", "/run.txt", "--steps", "12000"] });
      const { at, tap, hold, windOn, expect, stored } = phone, shoot = (what) => phone.shoot(`phone-${width}-${what}`);
      await shoot("title");
      await tap(at(480, 300)), await expect("stack=Menu"), await shoot("menu");
      await tap(at(320, 268)), await expect("stack=Menu,Options");
      await phone.send("touchStart", at(480, 440));
      for (const y of [400, 300, 200, 120]) await phone.send("touchMove", at(480, y)), await windOn(3);
      await shoot("options"), await phone.send("touchEnd");
      await tap(phone.corner), await expect("event=Back");
      await tap(at(320, 192)), await expect("stack=Playing");

      // Every move in turn, until the lessons have had each and the second wave is saved.
      for (let round = 0; !(await stored("run.toml")); ++round) {
        assert(round < 16, "the first wave wasn't cleared");
        await hold(6, phone.right, phone.jump), await windOn(50);
        await hold(15, phone.jump);
        for (let dive = 0; dive < 3; ++dive) await hold(3, phone.down), await windOn(22);
        await phone.send("touchStart", phone.down), await windOn(620); // long enough to skip a lesson
        if (round === 1) await shoot("playing");
        await phone.send("touchEnd");
      }
      await tap(phone.corner), await expect("stack=Playing,Menu"), await shoot("paused");
      await tap(phone.corner), await expect("event=Back");
      await windOn(3000), await expect("stack=Score,NameEntry");
      await tap(at(75, 220)), await tap(at(165, 296)), await shoot("name");
      await tap(at(885, 448)), await expect("stack=Score,HighScores");
      assert((await stored("scores.toml")).includes('name = "AL"'));
      await tap(at(480, 463)), await expect("event=Back"), await shoot("score");
      await windOn(12000), await expect("end step=");

      const recording = await phone.page.evaluate(() => FS.readFile("/run.txt", { encoding: "utf8" }));
      assert(recording.includes("touch down 2") && !/^\d+ (key|mouse|pad) /m.test(recording));
      writeFileSync("run.txt", recording);
      assert(phone.trace.at(-1).includes(" hash="));
      assert.equal(execFileSync(host.native, ["--headless", "--trace", "--play", "run.txt"]).toString(), phone.trace.join("\n") + "\n");
      assert.deepEqual(phone.errors, []);
    });
  }

  for (const [width, height] of [[390, 720], [720, 390]]) {
    await host.test(`at ${width}×${height}, a tap at the centre of each control reaches the game`, async () => {
      const phone = await onPhone(host, { width, height }, { flags: ["--trace", "--record", "/run.txt"] });
      const touches = () => phone.page.evaluate(() => FS.readFile("/run.txt", { encoding: "utf8" }).split("touch down").length);
      await phone.tap(phone.at(480, 300)), await phone.tap(phone.at(320, 192)), await phone.expect("stack=Playing");
      const before = await touches();
      for (const control of [phone.left, phone.right, phone.jump, phone.down]) await phone.tap(control);
      await phone.windOn(100), await phone.shoot(`phone-${width}-controls`);
      assert.equal(await touches(), before + 4);
      await phone.tap(phone.corner), await phone.expect("stack=Playing,Menu");
      await phone.tap(phone.corner), await phone.expect("event=Back");
    });
  }
}
