// Importing this file lets the process load a project's TypeScript.
import Module, { createRequire } from "node:module";
import { compile } from "./compile.ts";
import * as hooks from "./hooks.ts";

process.setSourceMapsEnabled(true);

// Node 26 deprecates `register`. Before it, `registerHooks` is absent or mishandles CommonJS.
if (Number.parseInt(process.versions.node, 10) < 26) Module.register("./hooks.js", import.meta.url);
else (Module as unknown as { registerHooks(hooks: object): void }).registerHooks(hooks);

// This is how a CommonJS file finds and loads a TypeScript file.
for (const extension of [".ts", ".tsx", ".cts"]) {
  createRequire(import.meta.url).extensions[extension] ??= (module, path) =>
    (module as unknown as { _compile(code: string, path: string): void })._compile(
      compile(path, "commonjs"),
      path,
    );
}
