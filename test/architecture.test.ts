import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import contract from "../generated/contract.json" with { type: "json" };
import { knownMigrations } from "../runtime/storage/migrate.ts";
import { PACKAGE_ROOT } from "./support/folders.ts";
import { cyclesIn, importsIn } from "./support/imports-graph.ts";

const moduleOf = (file) => /^handlers\/(\w+)\//.exec(file)?.[1];

/** What each floor of the runtime holds, from the ground up. */
const FLOORS = [
  ["contract", "errors", "settings", "text", "log", "concurrency", "client", "loader", "source-files.ts"],
  ["storage", "drizzle"],
  ["identity", "jobs", "blobs", "workers", "outbound"],
  ["core"],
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

test("handlers import the public API, the generated types, and other modules' index.ts only", () => {
  const isAllowed = ([file, target]) => {
    if (file.includes("/commands/") && /^handlers\/\w+\/commands\/index\.ts$/.test(target)) return true;
    if (target.startsWith("handlers/"))
      return moduleOf(target) === moduleOf(file) || target.endsWith(`${moduleOf(target)}/index.ts`);
    if (target.startsWith("generated/"))
      return ["generated/handlers.ts", "generated/types.ts"].includes(target);
    return !/^(runtime|codegen|test)\//.test(target);
  };
  expect(importsIn("handlers").filter((edge) => !isAllowed(edge))).toEqual([]);
});

test("modules depend on one another without cycles", () => {
  const edges = importsIn("handlers")
    .map((edge) => edge.map(moduleOf))
    .filter(([from, to]) => to && from !== to);
  expect(edges.length).toBeGreaterThan(0);
  expect(cyclesIn(edges)).toEqual([]);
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
