import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import type TypeScript from "typescript";
import { drafts } from "./drafts.ts";

export type Format = "module" | "commonjs";

const require = createRequire(import.meta.url);
const CACHE = join(dirname(require.resolve("svc/package.json")), "node_modules/.cache/compiled");

/**
 * The `require` that Node 20 gives to a loader's CommonJS would not find other TypeScript files, which an import may
 * name by their JavaScript's name. It is one line, so that the source map holds.
 */
const COMMONJS_PRELUDE =
  '"use strict"; const __load = require("node:module").createRequire(__filename); require = Object.assign((id) => { ' +
  'const source = id.replace(/^(\\..+\\.c?)js$/, "$1ts"); ' +
  'return __load(__load("node:fs").existsSync(__dirname + "/" + source) ? source : id); }, __load); const __importMeta = ' +
  '{ url: __load("node:url").pathToFileURL(__filename).href, filename: __filename, dirname: __dirname };';
/** Whatever the output depends on, besides the source. */
const COMPILER = require("typescript/package.json").version + COMMONJS_PRELUDE + transpile;

/** A file as JavaScript with a source map. Results are cached, so a start with no changed file never loads the compiler. */
export function compile(path: string, format: Format): string {
  if (/\.d\.[cm]?ts$/.test(path)) return "";
  const source = (drafts.get(path) ?? readFileSync(path, "utf8")).replace(/^#!/, "//");
  const key = createHash("sha256").update([COMPILER, format, basename(path), source].join("\0"));
  const cached = join(CACHE, key.digest("hex"));
  if (existsSync(cached)) return readFileSync(cached, "utf8");
  const output = transpile(path, source, format);
  try {
    const draft = join(CACHE, randomUUID());
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, output);
    renameSync(draft, cached);
  } catch {
    // A read-only installation compiles at every start.
  }
  return output;
}

/** No tsconfig is read, so the working folder changes nothing. */
function transpile(fileName: string, source: string, format: Format): string {
  const ts: typeof TypeScript = require("typescript");
  const adapt: TypeScript.TransformerFactory<TypeScript.SourceFile> = (context) => {
    const visit = (node: TypeScript.Node): TypeScript.Node | undefined => {
      // The hooks load JSON without attributes, and Node 22 dropped their older `assert` form.
      if (ts.isImportAttributes(node)) return undefined;
      const isImportMeta = ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword;
      if (isImportMeta && format === "commonjs") return ts.factory.createIdentifier("__importMeta");
      return ts.visitEachChild(node, visit, context);
    };
    // CommonJS has these names already, and only `var` may declare one again.
    const isTaken = ({ name }: TypeScript.VariableDeclaration) =>
      ts.isIdentifier(name) && ["__dirname", "__filename", "require", "module"].includes(name.text);
    const visitTop = (node: TypeScript.Node) =>
      format === "commonjs" && ts.isVariableStatement(node) && node.declarationList.declarations.some(isTaken)
        ? visit(ts.factory.createVariableStatement(undefined, node.declarationList.declarations))
        : visit(node);
    return (file) => ts.visitEachChild(file, visitTop, context);
  };
  const { outputText, diagnostics: [problem] = [] } = ts.transpileModule(source, {
    fileName,
    reportDiagnostics: true,
    transformers: { after: [adapt] },
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: format === "module" ? ts.ModuleKind.ESNext : ts.ModuleKind.NodeNext,
      jsx: ts.JsxEmit.React,
      inlineSourceMap: true,
    },
  });
  if (problem) {
    const { line = 0, character = 0 } = problem.file?.getLineAndCharacterOfPosition(problem.start ?? 0) ?? {};
    const message = ts.flattenDiagnosticMessageText(problem.messageText, " ");
    throw new SyntaxError(`${fileName}:${line + 1}:${character + 1}: ${message}`);
  }
  return format === "module" ? outputText : COMMONJS_PRELUDE + outputText;
}
