// Describes the quick kit and the full kit, where they are offered side by side.

import { h } from "./dom.js";
import { t } from "./words.js";

/** @import { KitCost, KitKind } from "./types.js" */

/**
 * Returns what goes inside the control for a kit.
 * @param {KitKind} kind
 * @param {KitCost | undefined} cost It may come later.
 * @param {import("./dom.js").Child} [sign]
 */
export const kitLabel = (kind, cost, sign) => [
  h("strong", {}, sign, t(`kits.${kind}`)),
  " ",
  h(
    "span.cost",
    {},
    cost && [h("b", {}, t("print.pages", { n: cost.pages })), " ", t("kits.minutes", cost)],
  ),
  " ",
  h("small", {}, t(`kits.about-${kind}`)),
];
