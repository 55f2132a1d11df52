import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NODES } from "../package/support/nodes.ts";
import { PACKAGE_ROOT, scratchFolder, writeFiles } from "../support/folders.ts";
import { start } from "../support/processes.ts";

const HOST = {
  "package.json": '{ "type": "commonjs" }',
  "handlers/package.json": '{ "type": "module", "imports": { "#lib/*": "./lib/*.js" } }',
  "handlers/lib/index.ts": "export const one: number = 1; export interface Shape {}",
  "handlers/lib/two.ts": "export const two: number = 2;",
  "handlers/lib/two.js": "export const two = 'stale output';",
  "handlers/lib/three.ts": "export const three: number = 3;",
  "handlers/lib/plain.js": 'export { three } from "./three";',
  "handlers/lib/tag.tsx": "/** @jsx h */ const h = (name: string) => name; export default <p />;",
  "handlers/rates.json": '{ "vat": 20, "not a name": 1 }',
  "src/db.ts": `import { level } from "./util"; import { computed } from "dependency"; import rates from "../handlers/rates.json";
    export const found = [level, computed, rates.vat, typeof require, __dirname === import.meta.dirname];`,
  "src/util/index.ts": "enum Level { High = 4 } export const level = Level.High;",
  "src/command.ts": `#!/usr/bin/env node
    import { createRequire } from "node:module"; import { dirname } from "node:path"; import { level } from "./util/index.js";
    const require = createRequire(import.meta.url); const __dirname = dirname(import.meta.filename); const module = "own";
    export const declared = [level, require("dependency").computed, __dirname.slice(-3), module];`,
  "handlers/lib/ambient.d.ts": "declare const ambient: number;",
  "src/older.cts": "export const five: number = 5;",
  "src/script.js": "export const six = 6;",
  "src/required.js": 'exports.level = require("./util").level;',
  "node_modules/dependency/index.js": "Object.assign(module.exports, { computed: 7 });",
  "node_modules/dependency/part/index.js": "exports.eight = 8;",
  "node_modules/source/package.json": '{ "type": "module", "main": "index.ts" }',
  "node_modules/source/index.ts": "export const nine: number = 9;",
};

/** Each is a handler's file, with its default export or the error that importing it gives. */
const CASES = {
  syntax: [
    `const keep = (value: any, _context: unknown) => value;
    enum Kind { Rye = "rye" }
    namespace Sizes { export const large = 3; }
    @keep class Loaf { accessor slices = 2; constructor(public kind: Kind) {} }
    { using nothing = null; }
    const loaf = new Loaf(Kind.Rye);
    export default [loaf.kind, loaf.slices, Sizes.large];`,
    ["rye", 2, 3],
  ],
  specifiers: [
    `import { one, Shape } from "./lib"; import { two } from "./lib/two.js"; import { three } from "#lib/three";
    import * as plain from "./lib/plain"; import tag from "./lib/tag";
    export default [one, two, three, plain.three, tag];`,
    [1, 2, 3, 3, "p"],
  ],
  json: [
    `import a, { vat } from "./rates.json"; import b from "./rates.json" with { type: "json" };
    import c from "./rates.json" assert { type: "json" };
    export default [vat, a.vat, b.vat, c["not a name"]];`,
    [20, 20, 20, 1],
  ],
  commonJs: [
    `import { found } from "../src/db"; import { five } from "../src/older.cts"; import { six } from "../src/script.js";
    import { level } from "../src/required.js";
    export default [found, five, six, level];`,
    [[4, 7, 20, "function", true], 5, 6, 4],
  ],
  declarations: [
    'import "./lib/ambient.d.ts"; export { declared as default } from "../src/command.ts";',
    [4, 7, "src", "own"],
  ],
  packages: [
    'import { eight } from "dependency/part"; import { nine } from "source"; export default [eight, nine];',
    [8, 9],
  ],
  stack: [
    "interface A {\n}\nenum B { C }\nexport default new Error().stack;",
    expect.stringContaining("stack.ts:4:16"),
  ],
  mistyped: ["\nexport default (;", expect.stringMatching(/mistyped.ts:2:17: Expression expected/)],
  lost: [
    'export { default } from "./nowhere";',
    expect.stringMatching(/Cannot find module .*nowhere.* from .*lost.ts/),
  ],
};

const IMPORT = `import { importSource } from ${JSON.stringify(join(PACKAGE_ROOT, "dist/runtime/source-files.js"))};
  const outcome = (loading) => loading.then((module) => module.default, (error) => error.message);
  const load = (name) => outcome(importSource(new URL("handlers/" + name + ".ts", import.meta.url)));`;

async function run(node, cwd, script) {
  writeFiles(cwd, { "run.mjs": IMPORT + script });
  const { stdout, stderr } = await start(join(node.folder, "node"), ["run.mjs"], { cwd }).ended;
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

test.for(NODES)("on Node $version, a project's files load however they are written", async (node) => {
  const names = Object.keys(CASES);
  const files = Object.fromEntries(names.map((name) => [`handlers/${name}.ts`, CASES[name][0]]));
  const cwd = writeFiles(scratchFolder(), {
    ...HOST,
    ...files,
    "host.mjs": "",
    "extensionless.mjs": 'import "./host";',
  });
  const [loaded, ofHost] = await run(
    node,
    cwd,
    `const loaded = {};
    for (const name of ${JSON.stringify(names)}) loaded[name] = await load(name);
    console.log(JSON.stringify([loaded, await outcome(import("./extensionless.mjs"))]));`,
  );
  expect(loaded).toEqual(Object.fromEntries(names.map((name) => [name, CASES[name][1]])));
  // The application around the service is left to its own loader.
  expect(ofHost).toContain("Cannot find module");
});

test("a changed file is compiled again", async () => {
  const cwd = writeFiles(scratchFolder(), HOST);
  for (const value of [randomUUID(), randomUUID()]) {
    writeFiles(cwd, { "handlers/value.ts": `export default "${value}" as string;` });
    expect(await run(NODES[0], cwd, 'console.log(JSON.stringify(await load("value")));')).toBe(value);
  }
});
