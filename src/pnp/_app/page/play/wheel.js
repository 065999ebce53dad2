// Draws the spinner's wheel, with the board's own odds.

import { h } from "../shell/dom.js";
import { icon } from "../shell/widgets.js";
import { drawing } from "./portraits.js";

/** @import { WheelSector } from "./types.js" */

/** Draws a number of steps as dots, for players who cannot read it. @param {number} steps */
export const dots = (steps) =>
  h(
    "span.dots",
    {},
    Array.from({ length: steps }, () => h("span")),
  );

/** Returns the angles at which the sectors begin and end. @param {WheelSector[]} sectors */
function boundsOf(sectors) {
  const total = sectors.reduce((sum, { weight }) => sum + weight, 0);
  const bounds = [0];
  for (const { weight } of sectors) bounds.push(bounds[bounds.length - 1] + (360 * weight) / total);
  return bounds;
}

/** Returns the style that paints the sectors. @param {WheelSector[]} sectors */
function painted(sectors) {
  const ends = boundsOf(sectors).slice(1);
  const colours = sectors.map(
    ({ appearance }, index) => `${appearance.colour} 0 ${ends[index]}deg`,
  );
  return { background: `conic-gradient(${colours.join()})` };
}

/** Draws the wheel as a symbol for a button. @param {WheelSector[]} sectors */
export const smallWheel = (sectors) =>
  h("span.small-wheel", { style: painted(sectors) }, icon("up"));

/**
 * @param {WheelSector[]} sectors
 * @param {number | undefined} result The sector where the arrow stops.
 * @param {number} count This number tells one spin from the next.
 * @param {boolean} isSpinning
 */
export function wheel(sectors, result, count, isSpinning) {
  const bounds = boundsOf(sectors);
  /** @param {number} index @param {number} share */
  const within = (index, share) => bounds[index] + share * (bounds[index + 1] - bounds[index]);
  const spokes = bounds.slice(1).map((at) => h("span.spoke", { style: { rotate: `${at}deg` } }));
  const signs = sectors.map(({ appearance, number }, index) =>
    h(
      "span.sector",
      { style: { "--angle": `${within(index, 0.5)}deg` } },
      drawing(appearance.art),
      dots(number),
    ),
  );
  // The arrow stops somewhere new each time, and never near a line.
  const angle = result === undefined ? 0 : within(result, 0.25 + ((count * 0.618) % 1) / 2);
  return h(
    "span.wheel",
    { dir: "ltr", "aria-hidden": true, style: painted(sectors) },
    spokes,
    signs,
    h("span.pointer", {
      key: count,
      class: isSpinning && "spinning",
      style: { "--angle": `${angle}deg` },
    }),
  );
}
