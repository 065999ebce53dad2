// Finds the features that a style sheet uses, by their paths in the compatibility data.

import { readFileSync } from "node:fs";
import { parse, property, walk } from "css-tree";

const UNIT_GROUPS = [
  [/^[dls]v/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

/** The data files a function under its type, as in css.types.color.color-mix. */
const functionPaths = (name) => [
  `css.types.${name}`,
  ...["color", "gradient", "image", "basic-shape"].map((type) => `css.types.${type}.${name}`),
];

/** `context` holds the rule, the at-rule and the declaration that enclose the node. */
function pathsOf(node, { rule, atrule, declaration }) {
  const owner = declaration && `css.properties.${declaration.property}`;
  switch (node.type) {
    case "Declaration":
      return rule ? [`css.properties.${node.property}`] : [];
    case "Identifier":
      return owner ? [`${owner}.${node.name}`] : [];
    case "Function":
      return [...functionPaths(node.name), `${owner}.${node.name}`];
    case "Dimension": {
      const group = UNIT_GROUPS.find(([pattern]) => pattern.test(node.unit));
      return [`css.types.length.${group?.[1] ?? node.unit}`];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Atrule":
      return [rule ? "css.selectors.nesting" : `css.at-rules.${node.name}`];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Raw": // The parser leaves a nested rule unread unless it begins with "&".
      return node.value.includes("{") ? ["css.selectors.nesting"] : [];
    default:
      return [];
  }
}

/** The vendor prefixes with which a block repeats a declaration's property. */
const prefixesOf = (declaration, block) =>
  (block?.children.toArray() ?? [])
    .filter((other) => other.type === "Declaration")
    .map((other) => property(other.property))
    .filter(({ basename }) => basename === declaration?.property)
    .map(({ vendor }) => vendor);

export function usesInStyles(file) {
  const uses = [];
  const tree = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  walk(tree, function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    if (declaration && property(declaration.property).vendor) {
      return; // A prefixed property is judged together with the plain one.
    }
    const prefixes = prefixesOf(declaration, this.block);
    for (const path of pathsOf(node, this)) {
      uses.push({ file, line: node.loc.start.line, path, prefixes });
    }
  });
  return uses;
}
