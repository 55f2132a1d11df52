// Node's module hooks for a project's source. They compile with TypeScript itself, since the usual loaders need a
// native binary that `npm ci --omit=optional` leaves out.
import { existsSync, readFileSync, statSync } from "node:fs";
import type { LoadHook, ResolveFnOutput, ResolveHook } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compile, type Format } from "./compile.ts";
import { draftNamed, drafts } from "./drafts.ts";

const NEEDS_COMPILING = /\.(?:[cm]?ts|[jt]sx)$/;
const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".json"];

/** The files that a project has led to. An application that embeds the service keeps its own loader for the rest. */
const reached = new Set([new URL("../source-files.js", import.meta.url).href]);

/** An import may leave out the extension or `/index`, or name a TypeScript file by its JavaScript's name. */
export const resolve: ResolveHook = (specifier, context, next) => {
  if (context.parentURL && !reached.has(context.parentURL)) return next(specifier, context);
  const record = (result: ResolveFnOutput) => {
    reached.add(result.url);
    return result;
  };
  const draft =
    context.parentURL?.startsWith("file:") && draftNamed(specifier, fileURLToPath(context.parentURL));
  if (draft) return record({ url: pathToFileURL(draft).href, shortCircuit: true });
  const resolveFirstOf = (urls: string[]) => {
    const found = urls.find((url) => url.startsWith("file:") && isFile(url));
    return found && settle(() => next(found, context), record);
  };
  return settle(
    () => next(specifier, context),
    (result) => {
      const mayBeOutput = /\.[cm]?js$/.test(result.url) && !result.url.includes("/node_modules/");
      return (mayBeOutput && resolveFirstOf(sourcesOf(result.url))) || record(result);
    },
    (error) => {
      const url = error.url?.replace(/\/$/, "") ?? "";
      const completed = [url, `${url}/index`].flatMap((stem) => EXTENSIONS.map((end) => stem + end));
      const result = resolveFirstOf([...sourcesOf(url), ...completed]);
      if (!result) throw error;
      return result;
    },
  );
};

export const load: LoadHook = (url, context, next) => {
  if (!url.startsWith("file:") || !reached.has(url)) return next(url, context);
  const path = fileURLToPath(url);
  if (path.endsWith(".json") && !context.conditions?.includes("require"))
    return { format: "module", source: jsonAsModule(path), shortCircuit: true };
  if (!NEEDS_COMPILING.test(path) && !isModuleInCommonJsPackage(path)) return next(url, context);
  const format =
    path.endsWith(".mts") || drafts.has(path)
      ? "module"
      : path.endsWith(".cts")
        ? "commonjs"
        : formatIn(dirname(path));
  return { format, source: compile(path, format), shortCircuit: true };
};

/** Like `then`, but synchronous if `step` is. Node 20 runs hooks asynchronously, and later versions synchronously. */
function settle<Value>(
  step: () => Value | Promise<Value>,
  onValue: (value: Value) => Value | Promise<Value>,
  onError = (error: { url?: string }): Value | Promise<Value> => {
    throw error;
  },
): Value | Promise<Value> {
  let result: Value | Promise<Value>;
  try {
    result = step();
  } catch (error) {
    return onError(error as { url?: string });
  }
  return result instanceof Promise ? result.then(onValue, onError) : onValue(result);
}

const isFile = (url: string) => existsSync(new URL(url)) && statSync(new URL(url)).isFile();

const sourcesOf = (url: string) =>
  [url.replace(/(\.[cm]?)js$/, "$1ts"), url.replace(/\.jsx?$/, ".tsx")].filter((source) => source !== url);

function formatIn(folder: string): Format {
  const manifest = join(folder, "package.json");
  if (existsSync(manifest)) return readJson(manifest).type === "module" ? "module" : "commonjs";
  return dirname(folder) === folder ? "commonjs" : formatIn(dirname(folder));
}

const isModuleInCommonJsPackage = (path: string) =>
  path.endsWith(".js") &&
  !path.includes("/node_modules/") &&
  formatIn(dirname(path)) === "commonjs" &&
  /^(?:import|export)\b/m.test(readFileSync(path, "utf8"));

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));

/** The value is the default export, and each of its keys a named one. */
function jsonAsModule(path: string): string {
  const value = readJson(path);
  const keys = value?.constructor === Object ? Object.keys(value).filter((key) => key !== "default") : [];
  const named = keys
    .map((key) => JSON.stringify(key))
    .map((key, n) => `const _${n} = json[${key}]; export { _${n} as ${key} };`);
  return `const json = JSON.parse(${JSON.stringify(JSON.stringify(value))}); export default json; ${named.join("")}`;
}
