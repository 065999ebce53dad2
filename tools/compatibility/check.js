// Checks the page against MDN's compatibility data: node check.js TSCONFIG...
// It reads each project's scripts, and the style sheets in the folders that the project includes.
//
// Where the page works without a feature, say why in a comment that begins "Optional:", on the
// feature's line or on the line before.

import { readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";
import { browsersWithout, feature } from "./data.js";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";

// These features are optional wherever they stand.
const HARMLESS = [
  // A browser that lacks one of these ignores it, and only the looks differ.
  /^css\.properties\.(cursor|forced-color-adjust|resize|scrollbar-|text-wrap)/,
  /\.imageSmoothingQuality$/,
  // Firefox has no share sheet, so the page looks for one before it offers it.
  /^api\.Navigator\.share$/,
];

function styleSheets(project) {
  const { include } = ts.readConfigFile(project, ts.sys.readFile).config;
  return ts.sys.readDirectory(dirname(project), [".css"], [], include);
}

function isOptional({ file, line, path }) {
  const near = readFileSync(file, "utf8")
    .split("\n")
    .slice(Math.max(line - 2, 0), line);
  return HARMLESS.some((each) => each.test(path)) || near.some((text) => /Optional: \w/.test(text));
}

const uses = process.argv
  .slice(2)
  .map((project) => resolve(project))
  .flatMap((project) => [...usesInScripts(project), ...styleSheets(project).flatMap(usesInStyles)]);

for (const use of uses.filter(({ path }) => feature(path))) {
  const lacking = browsersWithout(use.path, use.prefixes);
  if (lacking.length && !isOptional(use)) {
    const place = `${relative(".", use.file)}:${use.line}`;
    console.error(`${place}: ${use.path} is missing from ${lacking.join(", ")}.`);
    process.exitCode = 1;
  }
}
if (process.exitCode) {
  console.error(
    'Do without it, or explain in a comment above it: "Optional: why it may be absent".',
  );
}
