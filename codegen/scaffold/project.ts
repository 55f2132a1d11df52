import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { Failure } from "../../runtime/errors/failure.ts";
import { json } from "../emit/output.ts";
import { type Changes, readIfPresent } from "../files.ts";

/** Makes `handlers/` and `generated/` ES modules in a package that is otherwise CommonJS. */
export const MODULE_MARKER = { file: "handlers/package.json", content: json({ type: "module" }) };

const SCRIPTS = { dev: "svc dev", generate: "svc generate", serve: "svc serve", test: "svc test" };
/** What `npm init` writes where there are no tests. */
const NO_SCRIPT = 'echo "Error: no test specified" && exit 1';
const IGNORED = ["node_modules", ".svc"];

const COMPILER_OPTIONS = {
  target: "ES2023",
  lib: ["ES2023", "ES2024.String"],
  module: "NodeNext",
  types: ["node"],
  strict: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

const catalogFile = (name: string, text: string) =>
  `# yaml-language-server: $schema=../generated/${name}.schema.json\n${text}`;

export interface ProjectScaffold {
  changes: Changes;
  /** The tsconfig that covers the handlers. */
  tsconfig: string;
}

/** What turns a folder into a project. Files that are there are kept, and at most added to. */
export function scaffoldProject(root: string): ProjectScaffold {
  const exists = (file: string) => existsSync(join(root, file));
  const hasCatalogFile = (name: string) => exists(`catalog/${name}.yaml`) || exists(`catalog/${name}.yml`);
  // The generator removes whatever it did not write from this folder.
  if (
    exists("generated") &&
    !exists("generated/contract.json") &&
    readdirSync(join(root, "generated")).length > 0
  ) {
    throw new Failure(
      `${join(root, "generated")} holds other files, and svc needs that folder. Move them, or use a subfolder.`,
    );
  }

  const manifest = readManifest(root);
  const project = projectName(manifest?.value.name ?? basename(root));
  const catalog = {
    api: `# This name is stored with the project's migrations, so it must not change once a server has run.\nproject: "${project}"\n`,
    scopes: "# `svc new` declares a tool's scope here.\n",
    errors:
      "# Errors of your own, such as:\n# REFUND_TOO_LARGE: { status: 422, description: The refund is more than was paid. }\n",
    events: "# Events that your handlers emit, each with its `module`, `description` and `data`.\n",
  };
  const changes: Changes = {};
  for (const [name, text] of Object.entries(catalog)) {
    if (!hasCatalogFile(name)) changes[`catalog/${name}.yaml`] = catalogFile(name, text);
  }

  if (!manifest)
    changes["package.json"] = json({ name: project, private: true, type: "module", scripts: SCRIPTS });
  else {
    const { value, indent } = manifest;
    const added = Object.entries(SCRIPTS).filter(
      ([name]) => (value.scripts?.[name] ?? NO_SCRIPT) === NO_SCRIPT,
    );
    const scripts = { ...value.scripts, ...Object.fromEntries(added) };
    if (added.length > 0)
      changes["package.json"] = `${JSON.stringify({ ...value, scripts }, null, indent)}\n`;
    if (value.type !== "module" && !exists(MODULE_MARKER.file))
      changes[MODULE_MARKER.file] = MODULE_MARKER.content;
    // Tests that are there already may be CommonJS.
    if (value.type !== "module" && !exists("test")) changes["test/package.json"] = MODULE_MARKER.content;
  }

  const ownConfig = json({ compilerOptions: COMPILER_OPTIONS, include: ["generated", "handlers", "test"] });
  const rootConfig = readIfPresent(join(root, "tsconfig.json"));
  const tsconfig =
    rootConfig === undefined || rootConfig === ownConfig ? "tsconfig.json" : "handlers/tsconfig.json";
  const nestedConfig = json({ compilerOptions: COMPILER_OPTIONS, include: [".", "../generated"] });
  if (!exists(tsconfig)) changes[tsconfig] = tsconfig === "tsconfig.json" ? ownConfig : nestedConfig;

  const ignored = readIfPresent(join(root, ".gitignore")) ?? "";
  const lines = ignored.split("\n").map((line) => line.trim().replace(/^\/|\/$/g, ""));
  const missing = IGNORED.filter((name) => !lines.includes(name)).map((name) => `${name}\n`);
  if (missing.length > 0) changes[".gitignore"] = ignored.replace(/[^\n]$/, "$&\n") + missing.join("");
  return { changes, tsconfig };
}

interface Manifest {
  name?: string;
  type?: string;
  scripts?: Record<string, string>;
}

function readManifest(root: string): { value: Manifest; indent: string } | undefined {
  const text = readIfPresent(join(root, "package.json"));
  if (text === undefined) return undefined;
  try {
    return { value: { ...JSON.parse(text) }, indent: /^[ \t]+/m.exec(text)?.[0] ?? "  " };
  } catch {
    throw new Failure(`${join(root, "package.json")} is not valid JSON. Mend it, then run this again.`);
  }
}

function projectName(wanted: string): string {
  const name = wanted
    .toLowerCase()
    .replace(/[^a-z0-9_]+/g, "-")
    .replace(/^[^a-z]+|-$/g, "");
  return name === "" || name === "svc" ? "app" : name;
}
