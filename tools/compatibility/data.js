// The browsers that the page supports, and what MDN's compatibility data says about them.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// The page's start.js turns older browsers away, so the two must change together.
const OLDEST = { safari_ios: 16.4, safari: 16.4, chrome: 111, chrome_android: 111, firefox: 121 };

/** Find a feature by its path, such as "css.properties.gap". */
export const feature = (path) => path.split(".").reduce((node, key) => node?.[key], data)?.__compat;

/**
 * List the supported browsers that lack a feature. `prefixes` are the vendor prefixes with which
 * the page also writes it.
 */
export function browsersWithout(path, prefixes = []) {
  const { support } = feature(path);
  const provides = (version) => (statement) =>
    parseFloat(String(statement.version_added).replace("≤", "")) <= version &&
    !(parseFloat(statement.version_removed) <= version) &&
    !statement.flags &&
    !statement.alternative_name &&
    (!statement.prefix || prefixes.includes(statement.prefix));
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser] ?? []].flat().some(provides(version)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}
