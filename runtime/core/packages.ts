import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Contract } from "../contract/definitions.ts";
import { Failure } from "../errors/failure.ts";

const require = createRequire(import.meta.url);

/** Resolving would need an entry point, which a font's package may lack. */
const isInstalled = (name: string) =>
  require.resolve.paths(name)?.some((folder) => existsSync(join(folder, name, "package.json")));

/** Call it before the modules' code is imported. Most packages are loaded on first use, which would be too late to fail. */
export function checkPackages(modules: Contract["modules"]): void {
  const lacking = Object.entries(modules).filter(([, { packages = [] }]) => !packages.every(isInstalled));
  if (lacking.length === 0) return;
  const versions: Record<string, string> = require("svc/package.json").optionalDependencies;
  const missing = new Set(
    lacking.flatMap(([, { packages = [] }]) => packages.filter((name) => !isInstalled(name))),
  );
  const names = lacking.map(([name]) => `\`${name}\``).join(", ");
  const [subject, object] =
    lacking.length > 1 ? [`modules ${names} need`, "them"] : [`module ${names} needs`, "it"];
  throw new Failure(
    [
      `The ${subject} packages that are not installed. Do one of these:`,
      "- Install every optional package: npm install --include=optional",
      `- Install only these: npm install --omit=optional --save-exact ${[...missing].map((name) => `${name}@${versions[name]}`).join(" ")}`,
      `- Switch ${object} off: list only the other modules under \`builtins\` in catalog/api.yaml, and run \`svc generate\`.`,
    ].join("\n"),
  );
}
