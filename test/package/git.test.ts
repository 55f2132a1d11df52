import { expect, inject, onTestFinished, test } from "vitest";
import { withPdf } from "../../handlers/formats/index.ts";
import manifest from "../../package.json" with { type: "json" };
import { scratchFolder, writeFiles } from "../support/folders.ts";
import { localPostgres } from "../support/local-postgres.ts";
import { handwrittenPdf, line } from "../support/pdf.ts";
import { expectQuietStop, expectToServe } from "./support/serving.ts";
import { NODES, terminalWith } from "./support/terminal.ts";

const installs = new Map();

/** A terminal in a folder that held nothing before the package. Tests share it, since an install is slow. */
function installedOn(node) {
  if (!installs.has(node)) {
    const terminal = terminalWith(node);
    const install = terminal.run(`npm init --yes && npm install '${inject("sources").git}'`);
    installs.set(
      node,
      install.then(() => terminal),
    );
  }
  return installs.get(node);
}

test.for(NODES)(
  "installed from git on Node $version, it serves, and its workers find their assets",
  async (node) => {
    const terminal = await installedOn(node);
    const { server, svc, owner } = await expectToServe(terminal);

    // Between them, these need the fonts, the PDF engine and the OCR data.
    const blocks = [{ id: "a", type: "paragraph", inlines: [{ text: "Sourdough 東京" }] }];
    const { artifact } = await owner.ok("artifact_create", {
      title: "Menu",
      kind: "block_document",
      canonical_payload: { blocks },
    });
    await svc(`download ${artifact.id} --format pdf -o menu.pdf`);
    const note = handwrittenPdf({ pages: [line("Delivery note", 30, 300, 18)] });
    writeFiles(terminal.cwd, { "note.png": await withPdf(note, (pdf) => pdf.renderPng(1, { dpi: 150 })) });
    await svc("upload menu.pdf");
    await svc("upload note.png");

    const titles = async (query) =>
      (await owner.ok("artifact_search", { query })).artifacts.map(({ title }) => title);
    await expect
      .poll(() => titles("sourdough 東京"), { timeout: 120_000, interval: 500 })
      .toContain("menu.pdf");
    await expect.poll(() => titles("delivery"), { timeout: 120_000, interval: 500 }).toEqual(["note.png"]);
    await expectQuietStop(server);
  },
);

test.for(NODES)("on Node $version, an idle server on Postgres holds under 200 MB", async (node) => {
  const [{ begin, run }, postgres] = await Promise.all([installedOn(node), localPostgres({ fsync: "off" })]);
  onTestFinished(postgres.remove);
  const server = begin(`DATABASE_URL=${postgres.url} PORT=0 exec node_modules/.bin/svc serve`);
  const [, url] = await server.printed(/listening on (\S+),/);
  expect((await fetch(`${url}/v1/health`)).status).toBe(200);
  const megabytes = (Number(await run(`ps -o rss= -p ${server.child.pid}`)) * 1024) / 1e6;
  expect(megabytes).toBeLessThan(200);
  await expectQuietStop(server);
});

test.for(NODES)("on Node $version, git gives the very files that the tarball has", async (node) => {
  const { run } = await installedOn(node);
  const unpacked = scratchFolder();
  await run(`tar -xzf '${inject("sources").tarball}' -C '${unpacked}'`);
  expect(await run(`diff -rq --exclude=node_modules node_modules/svc '${unpacked}/package'`)).toBe("");
  expect((await run("ls node_modules/svc")).split("\n")).toEqual(expect.arrayContaining(["LICENSE", "docs"]));
});

test("every export has whole types, which refuse a mistake", async () => {
  const { cwd, begin, run } = await installedOn(NODES[0]);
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
