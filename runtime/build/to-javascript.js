// @ts-check
import { createRequire } from "node:module";

// Through `import`, this huge file would be scanned from end to end before it ran.
/** @type {typeof import("typescript")} */
const ts = createRequire(import.meta.url)("typescript");
const { blankSourceFile } = await import("ts-blank-space");

/**
 * Types become spaces and nothing moves, so a stack trace's lines and columns are the source's, with no source map.
 * @param {string} file
 * @param {string} text
 */
export function toJavaScript(file, text) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.ESNext);
  const blanked = blankSourceFile(source, (node) => {
    const { line } = source.getLineAndCharacterOfPosition(node.getStart(source));
    throw new SyntaxError(`${file}:${line + 1} has TypeScript that is more than a type, such as an enum.`);
  });
  let [output, position] = ["", 0];
  for (const { end } of relativeImportsIn(source)) {
    const extension = end - 'ts"'.length;
    // An import of types alone is blank by now.
    if (!blanked.startsWith(".ts", extension - 1)) continue;
    output += `${blanked.slice(position, extension)}j`;
    position = extension + 1;
  }
  return output + blanked.slice(position);
}

/** @param {import("typescript").SourceFile} source */
function relativeImportsIn(source) {
  /** @type {import("typescript").Node[]} */
  const found = [];
  /** @param {import("typescript").Node} node */
  const visit = (node) => {
    const specifier = specifierOf(node);
    if (specifier && ts.isStringLiteralLike(specifier) && specifier.text.startsWith("."))
      found.push(specifier);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}

/** @param {import("typescript").Node} node */
function specifierOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  const isImportCall = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isImportCall ? node.arguments[0] : undefined;
}
