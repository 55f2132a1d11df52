import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import contract from "../generated/contract.json" with { type: "json" };
import { knownMigrations } from "../runtime/storage/migrate.ts";
import { PACKAGE_ROOT } from "./support/folders.ts";
import { cyclesIn, importsIn, LOADING } from "./support/imports-graph.ts";

const moduleOf = (file) => /^handlers\/(\w+)\//.exec(file)?.[1];

/** What each floor of the runtime holds, from the ground up. */
const FLOORS = [
  ["contract", "errors", "settings", "text", "log", "concurrency", "client", "loader", "source-files.ts"],
  ["storage", "drizzle"],
  ["identity", "jobs", "blobs", "workers", "outbound"],
  ["core", "resources", "history"],
  ["doors", "backup", "metrics"],
  ["cli", "service", "testing", "index.ts", "internal.ts"],
];
const TOP_FLOOR = FLOORS.length - 1;
const floorOf = (file) => FLOORS.findIndex((names) => names.includes(file.split("/")[1]));
const runtimeImports = importsIn("runtime");
const withinRuntime = runtimeImports.filter(([, target]) => target.startsWith("runtime/"));

test("every file of the runtime is on a floor, and imports from no higher one", () => {
  expect(withinRuntime.length).toBeGreaterThan(100);
  expect(withinRuntime.flat().filter((file) => floorOf(file) < 0)).toEqual([]);
  expect(withinRuntime.filter(([file, target]) => floorOf(target) > floorOf(file))).toEqual([]);
});

test("no import in the runtime runs in a circle, types included", () => {
  expect(cyclesIn([...withinRuntime, ["runtime/errors/failure.ts", "runtime/cli/main.ts"]])).not.toEqual([]);
  expect(cyclesIn(withinRuntime)).toEqual([]);
});

test("below its top floor, the runtime knows nothing of the generator, its output or the handlers", () => {
  expect(
    runtimeImports.filter(
      ([file, target]) => floorOf(file) < TOP_FLOOR && /^(codegen|generated|handlers|svc)\b/.test(target),
    ),
  ).toEqual([]);
});

test("the generator imports no handler and none of its own output", () => {
  expect(
    importsIn("codegen").filter(([, target]) => /^(generated|handlers|runtime\/cli)\//.test(target)),
  ).toEqual([]);
});

test("handlers import the public API, the generated types, and other modules' index.ts and extends/ only", () => {
  const isAllowed = ([file, target]) => {
    if (file.includes("/commands/") && /^handlers\/\w+\/commands\/index\.ts$/.test(target)) return true;
    if (target.startsWith("handlers/"))
      return moduleOf(target) === moduleOf(file) || /^handlers\/\w+\/(index|extends\/\w+)\.ts$/.test(target);
    if (target.startsWith("generated/"))
      return ["handlers", "signatures", "types", `resources/${moduleOf(file)}`]
        .map((name) => `generated/${name}.ts`)
        .includes(target);
    return !/^(runtime|codegen|test)\//.test(target);
  };
  expect(importsIn("handlers").filter((edge) => !isAllowed(edge))).toEqual([]);
});

/** The folders of `handlers/` that are no module, each with the module that must be on for it to be loaded. */
const SHARED_FOLDERS = { formats: "artifacts", typesetting: "artifacts" };
const ENTRY_POINT =
  /^handlers\/\w+\/(?:index|tables|demo|settings|(?:jobs|pages)\/index|commands\/usage|extends\/(\w+))\.ts$/;
const loads = importsIn("handlers", LOADING).filter(([, target]) => target.startsWith("handlers/"));

/** Each file that is loaded from outside `handlers/`, with the modules that are then known to be on. */
function entryPoints() {
  const tools = contract.tools.map(({ module, name, requires = [] }) => [
    `handlers/${module}/${name}.ts`,
    [module, ...requires],
  ]);
  const others = [...new Set(loads.map(([file]) => file))]
    .filter((file) => ENTRY_POINT.test(file) && moduleOf(file) in contract.modules)
    .map((file) => [file, [moduleOf(file), ENTRY_POINT.exec(file)[1] ?? []].flat()]);
  return [...tools, ...others];
}

/** The chains of imports by which a file reaches code that may be off while these modules are on. */
function reachBeyond(entry, modules) {
  const on = new Set([
    ...modules,
    ...Object.keys(contract.modules).filter((name) => contract.modules[name].always_on),
  ]);
  for (const name of on) for (const required of contract.modules[name].requires ?? []) on.add(required);
  const [chains, beyond] = [new Map([[entry, entry]]), []];
  for (const [file, chain] of chains) {
    const needed = [
      SHARED_FOLDERS[moduleOf(file)] ?? moduleOf(file),
      ENTRY_POINT.exec(file)?.[1] ?? [],
    ].flat();
    if (!needed.every((module) => on.has(module))) beyond.push(chain);
    else
      for (const [from, target] of loads)
        if (from === file && !chains.has(target)) chains.set(target, `${chain} → ${target}`);
  }
  return beyond;
}

test("no handler, page, job, demo or command can load a module that it does not require", () => {
  expect(reachBeyond("handlers/records/records_import.ts", ["records"])).toContain(
    "handlers/records/records_import.ts → handlers/imports/index.ts",
  );
  const entries = entryPoints();
  expect(entries).toContainEqual(["handlers/finance/extends/views.ts", ["finance", "views"]]);
  expect(entries.flatMap(([file, modules]) => reachBeyond(file, modules))).toEqual([]);
});

test("built-in tables have names that a user's project is refused", () => {
  const reserved = ["svc", ...Object.keys(contract.modules)];
  const names = knownMigrations([
    { project: "svc", folder: join(PACKAGE_ROOT, "handlers/migrations") },
  ]).flatMap(({ sql }) => sql.match(/(?<=create table "?)\w+/gi) ?? []);
  expect(names).toContain("crm_clients");
  expect(names.filter((name) => !reserved.some((prefix) => name.startsWith(`${prefix}_`)))).toEqual([]);
});

test("the lockfile names no registry", () => {
  expect(readFileSync(join(PACKAGE_ROOT, "package-lock.json"), "utf8")).not.toContain('"resolved"');
});
