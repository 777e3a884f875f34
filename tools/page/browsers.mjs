/**
 * Finds what the oldest browsers in package.json cannot run: `node tools/page/browsers.mjs [FOLDER]`.
 *
 * TypeScript and CSSTree say which features the page uses, and MDN's data says who has them. These pass:
 * an API that `?.` follows, a declaration after a fallback for the same property or beside its prefixed form,
 * the inside of `@supports`, and a line under a comment that starts with "Where offered".
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import * as css from "css-tree";
import ts from "typescript";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");
const { oldestBrowsers } = require("../../package.json");
const { compilerOptions } = require("../../tsconfig.json");

/** A browser that lacks one of these leaves out a nicety, and the page works as well. */
const NICETIES =
  /^css\..*\.(accent-color|cursor|outline|overscroll-behavior|prefers-contrast|scrollbar-|text-wrap|user-select\.|-webkit-)/;
/** MDN's data lists these units in groups. */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];
/** Syntax from after ES2020. What is newer than all of these fails `tsc`. */
const SYNTAX = {
  "classes.static.initialization_blocks": ts.isClassStaticBlockDeclaration,
  "classes.private_class_methods": (node) => ts.isPrivateIdentifier(node) && ts.isFunctionLike(node.parent),
  "classes.private_class_fields_in": (node) =>
    ts.isPrivateIdentifier(node) && ts.isBinaryExpression(node.parent),
  "operators.nullish_coalescing_assignment": (node) =>
    node.kind === ts.SyntaxKind.QuestionQuestionEqualsToken,
  "operators.await.top_level": (node) =>
    (ts.isAwaitExpression(node) || node.awaitModifier) && !ts.findAncestor(node, ts.isFunctionLike),
  "statements.import.import_attributes": ts.isImportAttributes,
  "statements.using": (node) => ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using,
  "regular_expressions.lookbehind_assertion": (node) =>
    ts.isLiteralExpression(node) && /\(\?<[=!]/.test(node.text),
  "builtins.RegExp.hasIndices": (node) => ts.isRegularExpressionLiteral(node) && /\/\w*d\w*$/.test(node.text),
};

const entry = (feature) => feature.split(".").reduce((group, name) => group?.[name], data)?.__compat;
const styleName = (key) => `css.properties.${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
const isAtMost = (one, other) => one.replace("≤", "").localeCompare(other, "en", { numeric: true }) <= 0;

/** Returns the oldest browsers that lack a feature, which may go by one of the given prefixes. */
function lacking(feature, prefixes = []) {
  const support = NICETIES.test(feature) ? null : entry(feature)?.support;
  const has = ([browser, version]) =>
    [support[browser] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && (!way.prefix || prefixes.includes(way.prefix)))
      .filter((way) => !way.version_removed || !isAtMost(way.version_removed, version))
      .some((way) => way.version_added && isAtMost(way.version_added, version));
  return support ? Object.entries(oldestBrowsers).filter((browser) => !has(browser)) : [];
}

/** Returns MDN's name for the built-in or web API that an identifier stands for, if it stands for one. */
function apiOf(node, program) {
  const checker = program.getTypeChecker();
  const { parent, text } = node;
  let owner = ts.isPropertyAccessExpression(parent) && parent.name === node ? parent.expression : null;
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) owner = parent.parent;
  const type = owner && checker.getNonNullableType(checker.getTypeAtLocation(owner));
  const symbol = type ? checker.getApparentType(type).getProperty(text) : checker.getSymbolAtLocation(node);
  const declared = symbol?.declarations?.find((each) =>
    program.isSourceFileDefaultLibrary(each.getSourceFile()),
  );
  if (!declared) return undefined;
  const holder = declared.parent.name?.text ?? declared.parent.parent?.name?.text;
  const names = holder ? [holder.replace(/^Readonly|Constructor$/g, ""), ...ancestry(type, checker)] : [];
  if (holder === "CSSStyleDeclaration" && entry(styleName(text))) return styleName(text);
  const suffixes = owner?.getText() === holder ? ["_static", ""] : [""];
  const members = names.flatMap((name) => suffixes.map((suffix) => `${name}.${text}${suffix}`));
  const globals = !holder || names.includes("Window") ? [text, `Window.${text}`] : [];
  return [...members, ...globals]
    .flatMap((name) => [`api.${name}`, `javascript.builtins.${name}`])
    .find(entry);
}

/** Returns the names of a type and of all that it extends. MDN lists a mixin's members under its users. */
function ancestry(type, checker) {
  if (!type) return [];
  const parts = type.isUnionOrIntersection()
    ? type.types
    : type.isClassOrInterface()
      ? checker.getBaseTypes(type)
      : [];
  return [type.symbol?.name, ...parts.flatMap((part) => ancestry(part, checker))].filter(Boolean);
}

/** Returns what a node uses by way of a plain object: a keyframe, the source of `Object.assign`, or options. */
function looseFeatures(node, checker) {
  if (ts.isObjectLiteralElement(node)) {
    const key = node.name?.getText() ?? "";
    if (/^(translate|scale|rotate|aspectRatio)$/.test(key)) return [styleName(key)];
    const isAssigned = node.parent.parent.expression?.getText() === "Object.assign";
    return isAssigned ? [`api.Element.${key}`, `api.HTMLElement.${key}`] : [];
  }
  const options =
    ts.isCallExpression(node) && /addEventListener$/.test(node.expression.getText()) && node.arguments[2];
  const hasSignal = options && checker.getTypeAtLocation(options).getProperty("signal");
  return hasSignal ? ["api.EventTarget.addEventListener.options_parameter.options_signal_parameter"] : [];
}

function scriptUses(path, program) {
  const source = program.getSourceFile(path);
  const uses = [];
  const visit = (node) => {
    const features = Object.keys(SYNTAX).flatMap((name) => (SYNTAX[name](node) ? `javascript.${name}` : []));
    if (ts.isIdentifier(node) && !source.text.startsWith("?.", node.end)) features.push(apiOf(node, program));
    if (ts.isStringLiteral(node) && /\b(make|createElement)$/.test(node.parent.expression?.getText() ?? "")) {
      if (node === node.parent.arguments?.[0]) features.push(`html.elements.${node.text}`);
    }
    if (ts.isStringLiteralLike(node)) {
      for (const [, name] of node.text.matchAll(/:([a-z-]+)/g)) features.push(`css.selectors.${name}`);
    }
    features.push(...looseFeatures(node, program.getTypeChecker()));
    uses.push(...features.filter(Boolean).map((feature) => ({ feature, at: node.getStart() })));
    ts.forEachChild(node, visit);
  };
  visit(source);
  return uses;
}

/** Returns MDN's possible names for one node of a stylesheet. */
function styleFeatures(node, { declaration, rule }) {
  const name = node.name;
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${name}`];
    case "Feature":
      return [`at-rules.media.${name}`];
    case "FeatureRange":
      return ["at-rules.media.range_syntax"];
    case "Rule":
      return rule ? ["selectors.nesting"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector": {
      const hasList = name === "not" && node.children.first.children.size > 1;
      return name.startsWith("-") ? [] : [`selectors.${name}${hasList ? ".selector_list" : ""}`];
    }
    case "Declaration":
      return [`properties.${node.property}`];
    case "Identifier":
      return declaration ? [`properties.${declaration.property}.${name}`] : [];
    case "Function":
      return ["", "color.", "image.", "gradient.", "easing-function.", "basic-shape."].map(
        (kind) => `types.${kind}${name}`,
      );
    case "Dimension":
      return [`types.length.${UNITS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`];
    default:
      return [];
  }
}

function styleUses(text) {
  const uses = [];
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return css.walk.skip;
    const siblings = this.block?.children.toArray() ?? [];
    const property = (this.declaration ?? node).property;
    if (node.type === "Declaration") {
      // A browser accepts any value that holds a variable, and so never turns to the fallback.
      const canFallBack = !property.startsWith("--") && !css.generate(node).includes("var(");
      if (canFallBack && siblings.find((each) => each.property === property) !== node) return css.walk.skip;
    }
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
      siblings.some((each) => each.property === prefix + property),
    );
    for (const name of styleFeatures(node, this))
      uses.push({ feature: `css.${name}`, at: node.loc.start.offset, prefixes });
  });
  return uses;
}

function markupUses(text) {
  return [...text.matchAll(/<(\w+)([^>]*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const attributes = rest.replace(/"[^"]*"/g, "").match(/[\w-]+/g) ?? [];
    const names = [
      `elements.${tag}`,
      ...attributes
        .filter((name) => name !== "autocapitalize" && name !== "autocorrect")
        .map((name) => `global_attributes.${name}`),
    ];
    return names.map((name) => ({ feature: `html.${name}`, at: index }));
  });
}

const folder = process.argv[2] ?? "assets/web";
const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const { options } = ts.convertCompilerOptionsFromJson(
  { ...compilerOptions, lib: ["esnext", "dom", "dom.iterable"] },
  ".",
);
const program = ts.createProgram(
  paths.filter((path) => path.endsWith(".js")).map((path) => resolve(path)),
  options,
);
program.getTypeChecker();

for (const path of paths.filter((each) => /\.(js|css|html)$/.test(each))) {
  const text = readFileSync(path, "utf8");
  const uses = path.endsWith(".js")
    ? scriptUses(resolve(path), program)
    : path.endsWith(".css")
      ? styleUses(text)
      : markupUses(text);
  for (const { feature, at, prefixes } of uses) {
    const browsers = lacking(feature, prefixes).map(
      ([name, version]) => `${data.browsers[name].name} ${version}`,
    );
    const lines = text.slice(0, at).split("\n");
    if (!browsers.length || /(\/\/|\/\*|<!--) Where offered/.test(lines.at(-2) ?? "")) continue;
    console.log(`${path}:${lines.length}: ${feature} is not in ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
