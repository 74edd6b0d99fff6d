// node web.mjs SITE NAME SCREENSHOTS, and then either flags, to run the game on them and print its
// trace, or the native program and a module of tests.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { serve } from "./browser.mjs";

const [site, name, shots, ...rest] = process.argv.slice(2);
const host = await serve(site, name, shots);
try {
  if (rest[0].startsWith("--")) {
    // An OGG takes the place of a sound, so the game stops with an error unless it can decode one.
    const script = rest[rest.indexOf("--play") + 1];
    const files = { "/script.txt": readFileSync(script), "/assets/sounds/ui/confirm.ogg": readFileSync("vorbis.ogg") };
    const tab = await host.visit({ flags: rest.map((flag) => flag === script ? "/script.txt" : flag), files });
    await tab.expect("end step=");
    console.log(tab.trace.join("\n"));
    assert.deepEqual(tab.errors, []);
  } else {
    await (await import(rest[1])).default({ ...host, native: rest[0] });
  }
} finally {
  await host.close();
}
