import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import contract from "../generated/contract.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import lockfile from "../package-lock.json" with { type: "json" };
import { BUNDLED } from "../runtime/build/bundle.js";
import { PACKAGE_ROOT } from "./support/folders.ts";
import { importsIn } from "./support/imports-graph.ts";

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

const filesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(join(PACKAGE_ROOT, folder), { recursive: true })
      .filter((name) => /\.[jt]s$/.test(name))
      .map((name) => ({
        path: join(folder, name),
        text: readFileSync(join(PACKAGE_ROOT, folder, name), "utf8"),
      })),
  );
const isOfBuild = ({ path }) => path.startsWith("runtime/build/");
const shipped = filesIn("codegen", "generated", "handlers", "runtime").filter((file) => !isOfBuild(file));
const OPTIONAL = Object.keys(manifest.optionalDependencies);

/** An import of values, or a call of `require`, `resolve` or `load`, up to the end of the package's name. */
const USE =
  /(?:^(?:import|export) (?!type )[^"`;]*?from |^import |\b(?:import|require|load|resolve|createRequire\(import\.meta\.url\))\(\s*)["`]((?:@[\w.-]+\/)?\w[\w.:-]*)/gm;

/** The packages that files import or read. A font's path is put together from its family or its region. */
function packagesOf(files) {
  const names = files.flatMap(({ text }) => [
    ...[...text.matchAll(USE)].map(([, name]) => name),
    ...[...text.matchAll(/`([\w-]+-fonts-[\w-]+)\//g)].map(([, name]) => name),
    ...[...text.matchAll(/\bnoto\("([\w-]+)"/g)].map(([, family]) => `@fontsource/${family}`),
    ...(/#regions = (.*)/.exec(text)?.[1].match(/(?<=")\w+(?=")/g) ?? []).map(
      (region) => `@fontsource-variable/noto-sans-${region}`,
    ),
  ]);
  return [...new Set(names)].filter((name) => !isBuiltin(name) && name !== manifest.name).sort();
}

/** A module's files, and those of the libraries under `handlers/` that they lead to. */
function codeOf(module) {
  const folders = new Set([module]);
  for (const folder of folders) {
    for (const [, target] of importsIn(`handlers/${folder}`)) {
      const imported = /^handlers\/(\w+)\//.exec(target)?.[1];
      if (imported && !(imported in contract.modules)) folders.add(imported);
    }
  }
  return shipped.filter(({ path }) => path.startsWith("handlers/") && folders.has(path.split("/")[1]));
}
const optionalIn = (files) => packagesOf(files).filter((name) => OPTIONAL.includes(name));

test("every package that an install brings has a permissive licence", () => {
  const samples = ["(MIT OR GPL-3.0-only)", "(MIT AND GPL-3.0-only)", "AGPL-3.0-only", undefined];
  expect(samples.map(isPermissive)).toEqual([true, false, false, false]);
  expect(installed.length).toBeGreaterThan(100);
  expect(installed.filter(({ name, license }) => !isPermissive(LICENCE_OF[name] ?? license))).toEqual([]);
});

test("no install script needs more than the registry, and an install without optional packages has none", () => {
  const scripted = installed.filter(({ hasInstallScript }) => hasInstallScript);
  // esbuild's checks a binary that came as a package, and Tesseract's prints a notice.
  expect(new Set(scripted.map(({ name }) => name))).toEqual(new Set(["esbuild", "tesseract.js"]));
  expect(scripted.filter(({ optional, devOptional }) => !optional && !devOptional)).toEqual([]);
  // Scarf's script would report a checkout's install to its makers.
  expect(manifest.scarfSettings).toEqual({ enabled: false });
});

test("the shipped code uses the dependencies and the bundled libraries, and nothing else", () => {
  // These two are for a project: the types that its handlers are checked with, and the runner of its scripts.
  const {
    "@types/node": _types,
    tsx: _runner,
    ...declared
  } = { ...manifest.dependencies, ...manifest.optionalDependencies };
  expect(packagesOf(shipped)).toEqual([...Object.keys(declared), ...Object.keys(BUNDLED)].sort());
});

test("every development dependency is used", () => {
  const source = filesIn("handlers", "runtime/build", "test")
    .map(({ text }) => text)
    .join("\n");
  const { "@biomejs/biome": _runByScripts, ...rest } = manifest.devDependencies;
  const isUsed = (name) =>
    new RegExp(`(?:["\`]|node_modules/)${name.replace("@types/", "")}["/]`).test(source);
  expect(Object.keys(rest).filter((name) => !isUsed(name))).toEqual([]);
});

test.for(Object.keys(contract.modules))(
  "the module %s lists the optional packages that its code uses",
  (name) => {
    expect(contract.modules[name].packages ?? []).toEqual(optionalIn(codeOf(name)));
  },
);

const alwaysLoaded = [
  ...shipped.filter(({ path }) => !path.startsWith("handlers/")),
  ...Object.keys(contract.modules)
    .filter((name) => contract.modules[name].always_on)
    .flatMap(codeOf),
];

test("a package is optional exactly if only optional modules use it", () => {
  expect(optionalIn(alwaysLoaded)).toEqual([]);
  const required = packagesOf(shipped).filter((name) => name in manifest.dependencies);
  expect(packagesOf(alwaysLoaded)).toEqual(expect.arrayContaining(required));
});
