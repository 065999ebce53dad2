// Letting deeds be seen to happen, one after another.

import { update } from "../shell/state.js";
import { play } from "./state.js";

/** @import { Scene, Story } from "./types.js" */

// Milliseconds. The style sheet's animations fit within these.
export const SPIN = 1300;
export const STEP = 170;
const CRY = 1100;
const BREATH = 220;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let skipped = false;
let wake = () => {};

/** How many times faster than usual things move. */
export const pace = () => (play.settings.fast ? 2.5 : 1);

/** @param {number} ms */
export async function wait(ms) {
  if (stillness.matches) return;
  const { signal } = play;
  await new Promise((resolve) => setTimeout((wake = () => resolve(null)), ms / pace()));
  signal?.throwIfAborted();
}

export function skip() {
  skipped = true;
  wake();
}

/**
 * @param {Story["frames"]} frames
 * @param {Scene | undefined} before What stays in sight while the first spin turns.
 */
export async function show(frames, before) {
  skipped = stillness.matches || play.interrupting;
  for (const { scene, deed } of frames) {
    if (deed.spin && !skipped) {
      update(play, { frame: { scene: before ?? scene, deed, spinning: true } });
      await wait(SPIN);
    }
    if (skipped) break;
    update(play, { frame: { scene, deed, spinning: false } });
    await wait(STEP * deed.walk.length + (deed.cry ? CRY : BREATH));
    before = scene;
  }
  update(play, { frame: null });
}
