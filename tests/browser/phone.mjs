// Opens the demo on a phone, and tells where its touch controls are.
import assert from "node:assert/strict";

export async function onPhone({ visit, newProfile }, viewport, options) {
  const profile = await newProfile({ viewport, hasTouch: true, isMobile: true });
  const tab = await visit({ profile, ...options });
  const { x: left, width, height } = await tab.page.locator("#canvas").boundingBox();
  const session = await profile.newCDPSession(tab.page);
  const zoom = Math.min(width / 960, height / 540), thumb = Math.min(width, height) / 5;
  const at = (x, y) => ({ x: left + width / 2 + (x - 480) * zoom, y: height / 2 + (y - 270) * zoom });
  const hasBar = Math.max(at(0, 0).x - left, at(0, 0).y) >= thumb * 0.75;
  const send = (type, ...points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  const hold = async (ticks, ...points) => {
    for (const { x, y } of points) assert.equal(await tab.page.evaluate((point) => document.elementFromPoint(...point).id, [x, y]), "canvas");
    await send("touchStart", ...points), await tab.windOn(ticks), await send("touchEnd"), await tab.windOn(1);
  };
  const low = at(0, 0).y >= thumb * 1.25 ? height - thumb * 0.75 : at(0, 416).y - thumb * 4 / 9; // off the floor
  const lowAtRight = at(0, 0).x - left >= thumb * 17 / 18 ? height - thumb * 0.75 : low;
  await tab.expect("stack=Title"), await tab.windOn(30);
  return {
    ...tab, at, send, hold,
    async tap(point) { await hold(4, point), await tab.windOn(35); },
    left: { x: left + thumb / 2, y: low },
    right: { x: left + thumb * 1.5, y: low },
    jump: { x: left + width - thumb / 2, y: lowAtRight - thumb },
    down: { x: left + width - thumb / 2, y: lowAtRight },
    corner: { x: left + width - thumb * 0.375, y: thumb * 0.375 + (hasBar ? 0 : at(0, 48).y) },
  };
}
