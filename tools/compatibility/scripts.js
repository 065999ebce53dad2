// Finds the features that scripts use, by their paths in the compatibility data. TypeScript tells
// which interface each name belongs to. Syntax is ESLint's job: see ecmaVersion in its settings.

import { dirname } from "node:path";
import ts from "typescript";
import { feature } from "./data.js";

/** The names of a type and of all that it extends, nearest first. */
function ancestry(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ancestry);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name ?? "", ...bases.flatMap(ancestry)];
}

function memberPaths(node, checker) {
  const type = checker.getApparentType(checker.getTypeAtLocation(node.expression));
  const member = node.name.text;
  const event = `${member.replace(/^on/, "")}_event`;
  const owners = ancestry(type).map((name) => name.replace(/^Readonly|Constructor$/g, ""));
  const onClass = node.expression.getText();
  return [
    `api.${onClass}.${member}_static`,
    ...owners.flatMap((owner) => [
      `api.${owner}.${member}`,
      `api.${owner}.${event}`,
      `javascript.builtins.${owner}.${member}`,
      `javascript.builtins.${owner.replace(/^\w+\d+\w*Array$/, "TypedArray")}.${member}`,
    ]),
  ];
}

/** The page makes its elements by calling h("tag.class", { attribute: value }). */
function elementPaths({ arguments: [name, props] }) {
  if (!ts.isStringLiteral(name)) return [];
  const element = `html.elements.${name.text.split(".")[0]}`;
  const attributes = (props?.properties ?? []).map((each) => each.name?.text);
  return [
    element,
    ...attributes.flatMap((a) => [`${element}.${a}`, `html.global_attributes.${a}`]),
  ];
}

function pathsOf(node, checker, program) {
  if (ts.isCallExpression(node) && node.expression.getText() === "h") return elementPaths(node);
  const isMember = ts.isPropertyAccessExpression(node);
  if (!isMember && !(ts.isIdentifier(node) && node.parent.name !== node)) return [];
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
  const candidates = isMember
    ? memberPaths(node, checker)
    : ["api", "api.Window", "javascript.builtins"].map((place) => `${place}.${node.text}`);
  return candidates.filter(feature).slice(0, 1);
}

/** `project` is the path of a tsconfig.json. */
export function usesInScripts(project) {
  const { config } = ts.readConfigFile(project, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(project));
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const uses = [];
  for (const file of fileNames) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      for (const path of pathsOf(node, checker, program)) {
        const start = (node.name ?? node).getStart();
        uses.push({ file, line: source.getLineAndCharacterOfPosition(start).line + 1, path });
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return uses;
}
