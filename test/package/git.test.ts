import { expect, inject, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { scratchFolder, writeFiles } from "../support/folders.ts";
import { NODES } from "./support/nodes.ts";
import { expectQuietStop, expectToServe } from "./support/serving.ts";
import { terminalWith } from "./support/terminal.ts";

/** The newest Node built this install, and the oldest the tarball. */
const terminal = terminalWith(NODES.at(-1), {}, inject("installs").fromGit);

test("git gives the very files that the tarball has", async () => {
  const { run } = terminal;
  const unpacked = scratchFolder();
  await run(`tar -xzf '${inject("installs").tarball}' -C '${unpacked}'`);
  expect(await run(`diff -rq --exclude=node_modules node_modules/svc '${unpacked}/package'`)).toBe("");
  expect(await run(`diff -rq node_modules/svc/dist '${unpacked}/package/dist'`)).toBe("");
  expect((await run("ls node_modules/svc")).split("\n")).toEqual(expect.arrayContaining(["LICENSE", "docs"]));
});

test("installed from git, it serves", async () => {
  await expectQuietStop((await expectToServe(terminal)).server);
});

test("every export has whole types, which refuse a mistake", async () => {
  const { cwd, begin, run } = terminal;
  const modules = (await run("cd node_modules/svc/dist/handlers && ls */index.js")).match(/^\w+/gm);
  const names = Object.keys(manifest.exports)
    .flatMap((name) => (name.endsWith("*") ? modules.map((module) => name.replace("*", module)) : name))
    .filter((name) => !name.endsWith(".json"))
    .map((name) => name.replace(".", "svc"));
  writeFiles(cwd, {
    "all.mts": names.map((name, index) => `export * as part${index} from "${name}";\n`).join(""),
    "use.mts": `import { cents, type Row, workspaceTable } from "svc";
      import { createClient } from "svc/client";
      const svc = createClient({ url: "http://127.0.0.1:8787" });
      export const name: string = (await svc.crm_create_client({ name: "Rye" })).data.client.name;
      await svc.crm_create_client({ name: 7 });
      const tips = workspaceTable("tips", { amount: cents().notNull() });
      export const amountOf = (tip: Row<typeof tips>): number => tip.amount;
      export const wrongly = (tip: Row<typeof tips>): string => tip.amount;`,
  });
  // Other packages' declarations are checked too, and some of them do not pass.
  const { stdout } = await begin(
    "npx tsc --noEmit --strict --module nodenext --target es2023 --types node all.mts use.mts",
  ).ended;
  expect(stdout.match(/^(?:node_modules\/svc\/|\w+\.mts|error).*/gm)).toEqual([
    expect.stringMatching(/^use.mts\(5,.*'number' is not assignable to type 'string'/),
    expect.stringMatching(/^use.mts\(8,.*'number' is not assignable to type 'string'/),
  ]);
});
