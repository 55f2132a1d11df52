// Importing this file lets the process load a project's TypeScript.
import Module, { createRequire } from "node:module";
import { compile } from "./compile.ts";
import { draftNamed, initialize } from "./drafts.ts";
import * as hooks from "./hooks.ts";

process.setSourceMapsEnabled(true);

// Node 26 deprecates `register`. Before it, `registerHooks` is absent or mishandles CommonJS.
const HAS_HOOKS_THREAD = Number.parseInt(process.versions.node, 10) < 26;
if (HAS_HOOKS_THREAD) Module.register("./hooks.js", import.meta.url);
else (Module as unknown as { registerHooks(hooks: object): void }).registerHooks(hooks);

// This is how a CommonJS file finds and loads a TypeScript file.
for (const extension of [".ts", ".tsx", ".cts"]) {
  createRequire(import.meta.url).extensions[extension] ??= (module, path) =>
    (module as unknown as { _compile(code: string, path: string): void })._compile(
      compile(path, "commonjs"),
      path,
    );
}

type Resolver = (request: string, parent?: { filename?: string | null }, ...rest: unknown[]) => string;

/** From now on, an import of one of these paths gets the given source, whatever is on the disk. */
export function registerDrafts(sources: Record<string, string>): void {
  initialize(sources);
  if (HAS_HOOKS_THREAD) Module.register("./drafts.js", import.meta.url, { data: sources });
  // `require` does not go through the hooks, and would not find a file that is missing.
  const commonJs = Module as unknown as { _resolveFilename: Resolver };
  const resolveFile = commonJs._resolveFilename.bind(Module);
  commonJs._resolveFilename = (request, parent, ...rest) =>
    (parent?.filename && draftNamed(request, parent.filename)) || resolveFile(request, parent, ...rest);
}
