import { join } from "node:path";
import { expect, test } from "vitest";
import { mismatch } from "../../manual/support/expected.ts";
import { expectOutputsShownIn, saveFilesShownIn } from "../../manual/support/project.ts";
import { generateIn, smallProject, TOOL, toolYaml } from "../../support/catalogs.ts";
import { emptyDatabaseSettings, migratedDatabaseSettings } from "../../support/database.ts";
import { folderWithPackage, scratchFolder, writeFiles } from "../../support/folders.ts";
import { blocksIn } from "../../support/manual.ts";
import { serve, startSvc, svc, svcJson, typeCheck } from "../../support/processes.ts";
import { callerFor, send } from "../../support/server.ts";

/** Together these pages build one project, in this order. */
const PAGES = [
  "docs/resources.md",
  "docs/resource-tools.md",
  "docs/resource-imports.md",
  "docs/record-pages.md",
  "docs/adding-a-tool.md",
  "docs/handlers.md",
  "docs/jobs.md",
  "docs/by-hand.md",
  "docs/undo-rules.md",
  "docs/console-pages.md",
  "docs/modules.md",
  "docs/testing.md",
  "docs/catalog.md",
];
const THIS_TEST = "test/runtime/cli/own-project.test.ts";

/** The arguments of each `npx svc` line in a block. */
const commandsIn = ({ text }) => text.match(/(?<=^npx svc ).*/gm).map((line) => line.split(" "));

test("the manual's fleet and refunds, in a CommonJS package, join the built-in tools under the same governance", async () => {
  const cwd = folderWithPackage({ "package.json": '{ "name": "back-office", "type": "commonjs" }' });
  const env = await emptyDatabaseSettings();
  await svcJson(["init", "."], { cwd });
  const [create, ...others] = commandsIn(blocksIn("docs/by-hand.md")[0]);
  const added = await svc(create, { cwd });
  expect(added).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Fill in handlers/refunds/refund_create.ts"),
  });
  expect(await svc(["generate", "--check"], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("stub-unfilled"),
  });

  for (const command of others) await svcJson(command, { cwd });
  saveFilesShownIn(PAGES, THIS_TEST, cwd);
  expect((await svc(["generate"], { cwd: join(cwd, "catalog") })).stdout).toContain(
    "New migration: handlers/migrations/0001_initial.sql",
  );
  expect(await svc(["serve"], { cwd, env: { ...env, PORT: "0" } })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/PAYMENTS_URL must be set to .* payment provider/),
  });
  const [check, report] = blocksIn("docs/testing.md");
  const [tested, typed, server] = await Promise.all([
    svc([...commandsIn(check)[0], "refunds", "test/payout.test.ts", "--runs", "5"], { cwd }),
    typeCheck(cwd),
    serve(["--demo"], { cwd, env: { ...env, PAYMENTS_URL: "http://127.0.0.1:9090" } }),
  ]);
  expect([tested, typed]).toMatchObject([{ code: 0 }, { code: 0, stdout: "" }]);
  for (const line of [
    "PAYMENTS_URL is not in .env.test",
    "Add an example that takes invoice_id `from` another tool.",
    "Every generated input was refused.",
    "✔ a refund is paid out once an owner approves",
    "Your own tests, in 1 file: passed.",
  ])
    expect(tested.stdout).toContain(line);
  expect(mismatch(tested.stdout, report), tested.stdout).toBeUndefined();

  const [token] = await server.printed(/svc_sk_\w+/);
  await expectOutputsShownIn(PAGES, { SVC_URL: server.url, SVC_TOKEN: token });

  const owner = callerFor(server.url, token);
  const [invoice] = (await owner.ok("finance_list_invoices", { status: "paid" })).invoices;
  const record = (input) =>
    owner.call(
      "refund_create",
      { invoice_id: invoice.id, ...input },
      { idempotencyKey: JSON.stringify(input) },
    );
  const first = await record({ amount_cents: 500 });
  expect(first.data).toMatchObject({
    refund: { amount_cents: 500 },
    invoice: { id: invoice.id },
    receipt: { tool: "refund_create" },
  });
  expect((await record({ amount_cents: 500 })).text).toBe(first.text);
  expect((await record({ amount_cents: invoice.paid_cents })).error.code).toBe("STATE_CONFLICT");
  expect((await record({ amount: 1 })).error.code).toBe("UNKNOWN_FIELD");

  const { workspace } = await owner.ok("whoami");
  await svcJson(
    ["admin", "member", "set", "--org", workspace.org, "--email", "owner@example.com", "--deny", "refunds"],
    { cwd, env },
  );
  expect((await record({ amount_cents: 1 })).error.code).toBe("FORBIDDEN");

  await server.stop();
  expect(await svc(["serve"], { cwd: scratchFolder(), env: { ...env, PORT: "0" } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Serve it from that project's folder"),
  });
}, 300_000);

test("`svc dev` serves each saved change, and keeps the last good server through a broken one", async () => {
  const answering = (text) => ({
    "handlers/shop/shop_get_item.ts": `export const handler = async () => ({ text: "${text}" });`,
  });
  const output = "{ type: object, properties: { text: { type: string } } }";
  const cwd = smallProject({ [TOOL]: toolYaml({ output }), ...answering("first") });
  const dev = startSvc(["dev"], { cwd, env: { ...(await migratedDatabaseSettings()), PORT: "0" } });
  const [token] = await dev.printed(/svc_sk_\w+/);
  const urlOfStart = async (count) =>
    (await dev.printed(new RegExp(`(?:[^]*?listening on (\\S+),){${count}}`)))[1];
  const textAt = async (url) => (await callerFor(url, token).ok("shop_get_item")).text;

  writeFiles(cwd, { [TOOL]: toolYaml({ output, risk: "R7" }) });
  await expect
    .poll(() => dev.stderr, { timeout: 60_000 })
    .toMatch(/invalid-value[\s\S]*Waiting for the next save/);
  expect(await textAt(await urlOfStart(1))).toBe("first");

  writeFiles(cwd, { ...answering("second"), [TOOL]: toolYaml({ output }) });
  const url = await urlOfStart(2);
  expect(await textAt(url)).toBe("second");
  expect((await dev.stop()).code).toBe(0);
  await expect(send(`${url}/v1/health`)).rejects.toThrow();
});

test("a demo start prints a new key when a scope has been added, and only then", async () => {
  const [cwd, env] = [smallProject(), await migratedDatabaseSettings()];
  async function scopesOfPrintedKey() {
    const server = await serve(["--demo"], { cwd, env });
    await server.printed(/admin workspace create --name/);
    const key = /svc_sk_\w+/.exec(server.stdout)?.[0];
    const scopes = key && (await callerFor(server.url, key).ok("whoami")).key.scopes;
    await server.stop();
    return scopes;
  }
  await generateIn(cwd);
  const before = await scopesOfPrintedKey();
  const { scope } = await svcJson(["new", "tips", "tip_list"], { cwd });
  expect((await scopesOfPrintedKey()).toSorted()).toEqual([...before, scope].toSorted());
  expect(await scopesOfPrintedKey()).toBeUndefined();
});

test("`svc generate --watch` writes the stub of a tool that is saved while it runs", async () => {
  const cwd = smallProject();
  await generateIn(cwd);
  const watching = startSvc(["generate", "--watch"], { cwd });
  await watching.printed(/up to date/);
  writeFiles(cwd, { "catalog/shop/shop_other.yaml": toolYaml({ name: "shop_other" }) });
  await watching.printed(/New handler to fill in: handlers\/shop\/shop_other.ts/);
  expect((await watching.stop("SIGINT")).code).toBe(0);
});

test("outside a project, `svc generate` exits 2 and names `svc init`", async () => {
  expect(await svc(["generate"], { cwd: scratchFolder() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("svc init"),
  });
});
