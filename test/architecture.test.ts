import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import contract from "../generated/contract.json" with { type: "json" };
import { knownMigrations } from "../runtime/storage/migrate.ts";
import { PACKAGE_ROOT } from "./support/folders.ts";

/** Every import in a folder's source, as `[file, target]`. A relative target is given from the package's root. */
function importsIn(folder) {
  const files = readdirSync(join(PACKAGE_ROOT, folder), { recursive: true }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  return files.flatMap((name) => {
    const file = posix.join(folder, name);
    const found = readFileSync(join(PACKAGE_ROOT, file), "utf8").matchAll(
      /(?:^(?:import|export|\}) [^"`\n]*from |^import |\bimport\()"([^"$]+)"/gm,
    );
    return [...found].map(([, target]) => [
      file,
      target.startsWith(".") ? posix.join(posix.dirname(file), target) : target,
    ]);
  });
}

const moduleOf = (file) => /^handlers\/(\w+)\//.exec(file)?.[1];

test("outside its command line, the runtime knows nothing of the generator, its output or the handlers", () => {
  const imports = importsIn("runtime").filter(([file]) => !file.startsWith("runtime/cli/"));
  expect(imports.length).toBeGreaterThan(100);
  expect(
    imports.filter(([, target]) => /^(codegen|generated|handlers|runtime\/cli|svc)\b/.test(target)),
  ).toEqual([]);
});

test("the generator imports no handler and none of its own output", () => {
  expect(
    importsIn("codegen").filter(([, target]) => /^(generated|handlers|runtime\/cli)\//.test(target)),
  ).toEqual([]);
});

test("handlers import the public API, the generated types, and other modules' index.ts only", () => {
  const isAllowed = ([file, target]) => {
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
  const cyclesFrom = (path) =>
    edges
      .filter(([from]) => from === path.at(-1))
      .flatMap(([, to]) => (path.includes(to) ? [[...path, to].join(" → ")] : cyclesFrom([...path, to])));
  expect(edges.length).toBeGreaterThan(0);
  expect(edges.flatMap(([from]) => cyclesFrom([from]))).toEqual([]);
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
