// Animates events, one after another.

import { update } from "../shell/state.js";
import { play } from "./state.js";

/** @import { Scene, Snapshot } from "./types.js" */

// These are in milliseconds. The style sheet's animations fit within these.
export const SPIN = 1300;
export const STEP = 170;
const CAPTION = 1100;
const PAUSE = 220;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let skipped = false;
let wake = () => {};

/** Returns how many times faster than usual things move. */
export const speed = () => (play.settings.fast ? 2.5 : 1);

/** @param {number} ms */
export async function wait(ms) {
  if (reducedMotion.matches) return;
  const { signal } = play;
  await new Promise((resolve) => setTimeout((wake = () => resolve(null)), ms / speed()));
  signal?.throwIfAborted();
}

/** Ends the current animation at once. */
export function skip() {
  skipped = true;
  wake();
}

/**
 * @param {Snapshot["frames"]} frames
 * @param {Scene | undefined} before This scene stays in sight while the first spin turns.
 */
export async function animate(frames, before) {
  skipped = reducedMotion.matches || play.interrupting;
  for (const { scene, event } of frames) {
    if (event.spin && !skipped) {
      update(play, { frame: { scene: before ?? scene, event, spinning: true } });
      await wait(SPIN);
    }
    if (skipped) break;
    update(play, { frame: { scene, event, spinning: false } });
    await wait(STEP * event.walk.length + (event.caption ? CAPTION : PAUSE));
    before = scene;
  }
  update(play, { frame: null });
}
