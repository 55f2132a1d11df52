import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import lockfile from "../package-lock.json" with { type: "json" };
import { PACKAGE_ROOT } from "./support/folders.ts";

/** None of these puts a condition on the licence of the program that uses it. OFL is the fonts'. */
const PERMISSIVE =
  `0BSD Apache-2.0 BlueOak-1.0.0 BSD-2-Clause BSD-3-Clause CC0-1.0 ISC MIT MIT-0 OFL-1.1 Python-2.0
  Unlicense Zlib Bitstream-Vera`.split(/\s+/);
/** From the licence files of packages whose manifests name none. */
const LICENCE_OF = { "dejavu-fonts-ttf": "Bitstream-Vera" };

/** What a user's install gets. */
const installed = Object.entries(lockfile.packages)
  .filter(([, { dev }]) => !dev)
  .map(([path, entry]) => ({ ...entry, name: path.split("node_modules/").at(-1) || manifest.name }));

/** A nested expression is not understood, and so is refused. */
const isPermissive = (expression) =>
  String(expression)
    .replace(/^\((.*)\)$/, "$1")
    .split(" OR ")
    .some((choice) => choice.split(" AND ").every((licence) => PERMISSIVE.includes(licence)));

const sourceIn = (...folders) =>
  folders
    .flatMap((folder) =>
      readdirSync(join(PACKAGE_ROOT, folder), { recursive: true })
        .filter((name) => /\.[jt]s$/.test(name))
        .map((name) => readFileSync(join(PACKAGE_ROOT, folder, name), "utf8")),
    )
    .join("\n");
const shipped = sourceIn("codegen", "generated", "handlers", "runtime");

test("every package that an install brings has a permissive licence", () => {
  const samples = ["(MIT OR GPL-3.0-only)", "(MIT AND GPL-3.0-only)", "AGPL-3.0-only", undefined];
  expect(samples.map(isPermissive)).toEqual([true, false, false, false]);
  expect(installed.length).toBeGreaterThan(100);
  expect(installed.filter(({ name, license }) => !isPermissive(LICENCE_OF[name] ?? license))).toEqual([]);
});

test("no install script needs more than the registry", () => {
  const names = installed.filter(({ hasInstallScript }) => hasInstallScript).map(({ name }) => name);
  // esbuild's checks a binary that came as a package, and Tesseract's prints a notice.
  expect(new Set(names)).toEqual(new Set(["@scarf/scarf", "esbuild", "tesseract.js"]));
  // Scarf's would report the install to its makers.
  expect(manifest.scarfSettings).toEqual({ enabled: false });
});

test("every dependency is used", () => {
  const unused = (dependencies, source) =>
    Object.keys(dependencies).filter((name) => {
      // A font's path is put together from its family or its region.
      const word = name.replace(/^@types\/|^@fontsource\/|^@fontsource-variable\/noto-sans-/, "");
      return !new RegExp(`(?:["\`]|node_modules/)${word}["/]`).test(source);
    });
  expect(unused(manifest.dependencies, shipped)).toEqual([]);
  const { "@biomejs/biome": _runByScripts, ...forTests } = manifest.devDependencies;
  expect(unused(forTests, shipped + sourceIn("test"))).toEqual([]);
});

test("every package that the shipped code imports is a dependency", () => {
  const imports = shipped.matchAll(
    /(?:^(?:import|export|\}) (?!type )[^"`\n]*from |^import |\bimport\()"((?:@[\w-]+\/)?\w[\w.:-]*)/gm,
  );
  const names = new Set([...imports].map(([, name]) => name));
  const isDeclared = (name) => isBuiltin(name) || name === manifest.name || name in manifest.dependencies;
  expect(names).toContain("hono");
  expect([...names].filter((name) => !isDeclared(name))).toEqual([]);
});
