#!/usr/bin/env node
const { existsSync } = process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");

// The package comes built. A checkout builds whatever has changed since the last command.
const root = join(import.meta.dirname, "../..");
if (existsSync(join(root, "runtime/build"))) await (await import("../build/refresh.js")).refresh(root);

const { main } = await import("../../dist/runtime/cli/main.js");
await main(process.argv);
