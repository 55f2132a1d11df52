#!/usr/bin/env node
if (!process.getBuiltinModule) {
  console.error(`svc: This is Node ${process.versions.node}. Install Node 20.19 or later.`);
  process.exit(1);
}
const { existsSync } = process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");

// The package comes built. A checkout builds whatever has changed since the last command.
const root = join(import.meta.dirname, "../..");
if (existsSync(join(root, "runtime/build"))) {
  await (await import("../build/refresh.js")).refresh(root);
} else if (!existsSync(join(root, "dist"))) {
  console.error(
    "svc: This copy was never built. An install from git needs its scripts: drop --ignore-scripts, or install a tarball.",
  );
  process.exit(1);
}

const { main } = await import("../../dist/runtime/cli/main.js");
await main(process.argv);
