import { expect, inject, onTestFinished, test } from "vitest";
import { withPdf } from "../../handlers/formats/index.ts";
import { useChromium } from "../support/chromium.ts";
import { scratchFolder, writeFiles } from "../support/folders.ts";
import { localPostgres } from "../support/local-postgres.ts";
import { mcpClient } from "../support/mcp-client.ts";
import { handwrittenPdf, line } from "../support/pdf.ts";
import { freePorts } from "../support/ports.ts";
import { NODES } from "./support/nodes.ts";
import { readerOf } from "./support/reader.ts";
import { expectQuietStop, expectToServe } from "./support/serving.ts";
import { terminalWith } from "./support/terminal.ts";

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/;

const newPage = useChromium();

/** A Node's tests share one install. The walk-through comes last, since it makes the folder a project. */
const installedOn = (node, settings) =>
  terminalWith(node, settings, inject("installs").fromTarball[NODES.indexOf(node)]);

test.for(NODES)(
  "from a tarball on Node $version, it serves, and its workers find their assets",
  async (node) => {
    const terminal = installedOn(node);
    const { server, svc, owner } = await expectToServe(terminal, `SVC_DATA_DIR='${scratchFolder()}'`);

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
  const [{ begin, run }, postgres] = [installedOn(node), await localPostgres({ fsync: "off" })];
  onTestFinished(postgres.remove);
  const server = begin(
    `SVC_DATA_DIR='${scratchFolder()}' DATABASE_URL=${postgres.url} PORT=0 exec node_modules/.bin/svc serve`,
  );
  const [, url] = await server.printed(/listening on (\S+),/);
  expect((await fetch(`${url}/v1/health`)).status).toBe(200);
  const megabytes = (Number(await run(`ps -o rss= -p ${server.child.pid}`)) * 1024) / 1e6;
  expect(megabytes).toBeLessThan(200);
  await expectQuietStop(server);
});

test.for(NODES)("on Node $version, the refunds walk-through works", async (node) => {
  const [port, providerPort] = await freePorts(2);
  const url = `http://127.0.0.1:${port}`;
  const terminal = installedOn(node, { PORT: String(port), SVC_URL: url });
  const values = {
    "127.0.0.1:8787": `127.0.0.1:${port}`,
    "127.0.0.1:9090": `127.0.0.1:${providerPort}`,
    "listen(9090": `listen(${providerPort}`,
  };
  const reader = readerOf("docs/your-own-project.md", terminal, values);

  // This folder was made by the same two commands.
  reader.next("npm init --yes\nnpm install <package>");
  await reader.run("svc init");
  expect(await reader.run("npx tsc")).toContain("New migration: handlers/migrations/0001_initial.sql");
  const provider = reader.begin("node provider.mjs");
  const dev = reader.begin("svc dev");
  await provider.printed(/listening/);
  const [, org, key, link] = await dev.printed(/workspace is (\S+)\.[\s\S]*(svc_sk_\w+)[\s\S]*?(http\S+)/);
  Object.assign(values, { "<org>": org, "<key>": key });

  const invoices = await reader.run("finance_list_invoices");
  const invoice_id = new RegExp(`^(${UUID.source}) .*HLS-1041`, "m").exec(invoices)[1];
  values["<invoice id>"] = invoice_id;
  const { refund, receipt } = JSON.parse(await reader.run("curl")).data;
  expect(refund).toMatchObject({ invoice_id, amount_cents: 2500, currency: "GBP", payout_id: null });
  expect(receipt).toMatchObject({ tool: "refund_create", risk: "R1" });

  const { svc } = JSON.parse(reader.next("mcpServers")).mcpServers;
  const client = await mcpClient(svc.url, svc.headers.Authorization.replace("Bearer ", ""));
  const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
  const offered = (await client.listTools()).tools.map(({ name }) => name);
  expect(offered).toEqual(expect.arrayContaining(["refund_create", "refund_list", "refund_propose_payout"]));
  expect((await call("refund_list", {})).data.refunds).toEqual([refund]);
  const proposed = await call("refund_propose_payout", { refund_id: refund.id });
  expect(proposed).toMatchObject({ status: "approval_required", data: { approval: { state: "pending" } } });

  const { page, problems } = await newPage({ url });
  await page.goto(link);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.goto(proposed.data.approval.url);
  expect(await page.locator("main").innerText()).toMatch(/Refund .*25\.00.* on HLS-1041/);
  expect(provider.stdout).not.toContain("/payouts");
  await page.getByRole("button", { name: "Approve", exact: true }).click();

  const [, payout, event] = await provider.printed(/^\/payouts (.*)\n\/events (.*)\n/m);
  const payout_id = `po_${refund.id}`;
  expect(JSON.parse(payout)).toEqual({ invoice_id, amount_cents: 2500, currency: "GBP" });
  expect(event).toContain('"refund.paid"');
  expect(JSON.parse(event).data).toMatchObject({ id: refund.id, payout_id });
  const listed = await reader.run("svc call refund_list");
  expect(listed).toContain(payout_id);
  expect(listed.match(/refund_propose_payout/g)).toHaveLength(2);
  expect(reader.unread).toEqual([]);

  // What the page says in passing.
  const again = terminal.begin(
    `SVC_TOKEN=${key} npx svc call refund_propose_payout --refund-id ${refund.id}`,
  );
  expect(await again.ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("has been paid out"),
  });
  await terminal.run("npx svc generate --check");
  expect(provider.stdout.match(/^\/payouts/gm)).toHaveLength(1);
  expect(problems).toEqual([]);
  await expectQuietStop(dev);
});
