import { expect, inject, onTestFinished, test } from "vitest";
import { withPdf } from "../../handlers/formats/index.ts";
import { settled } from "../support/cards.ts";
import { useChromium } from "../support/chromium.ts";
import { scratchFolder, writeFiles } from "../support/folders.ts";
import { localPostgres } from "../support/local-postgres.ts";
import { mcpClient } from "../support/mcp-client.ts";
import { handwrittenPdf, line } from "../support/pdf.ts";
import { freePorts } from "../support/ports.ts";
import { startReceiver } from "../support/receiver.ts";
import { callerFor } from "../support/server.ts";
import { startSmtp } from "../support/smtp.ts";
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

test.for(NODES)("on Node $version, the manual's support desk works", async (node) => {
  const [[port], smtp, receiver] = [await freePorts(1), await startSmtp(), await startReceiver()];
  onTestFinished(smtp.close);
  const url = `http://127.0.0.1:${port}`;
  const terminal = installedOn(node, { PORT: String(port), SVC_URL: url, SVC_ALLOW_PRIVATE_URLS: "1" });
  const values = { "127.0.0.1:8787": `127.0.0.1:${port}`, "smtp://127.0.0.1:1025": smtp.settings.url };
  const reader = readerOf("docs/your-own-project.md", terminal, values);

  // This folder was made by the same two commands.
  reader.next("npm init --yes\nnpm install <package>");
  await reader.run("svc init");
  expect(await reader.run("svc generate")).toMatch(
    /^13 tools.*\nNew handler to fill in: handlers\/desk\/ticket_update.ts\nNew migration: \S+0001_initial.sql\n$/,
  );
  await reader.run("--outward");
  expect(await reader.run("npx tsc")).not.toContain("New migration");
  const dev = reader.begin("svc dev");
  const [, org, key, link] = await dev.printed(/workspace is (\S+)\.[\s\S]*(svc_sk_\w+)[\s\S]*?(http\S+)/);
  values["<key>"] = key;
  const admin = async (words) =>
    JSON.parse(await terminal.run(`node_modules/.bin/svc admin ${words} --org ${org} --json`));
  await admin(`webhook create --url ${receiver.url} --events ticket.updated`);

  const found = await reader.run("workspace_list_members");
  const idBeside = (text) => new RegExp(`^(${UUID.source}) .*${text}`, "m").exec(found)[1];
  const [client_id, member_id] = [idBeside(""), idBeside("owner@example.com")];
  Object.assign(values, { "<client id>": client_id, "<member id>": member_id });
  const upsert = `export SVC_TOKEN=${key}\n${reader.next("ticket_upsert")}`;
  const upserted = async () => JSON.parse(await terminal.run(upsert)).data;
  expect(await upserted()).toMatchObject({ created: 2, unchanged: 0, receipt: { tool: "ticket_upsert" } });
  expect(await upserted()).toMatchObject({ created: 0, updated: 0, unchanged: 2 });

  const { svc } = JSON.parse(reader.next("mcpServers")).mcpServers;
  const client = await mcpClient(svc.url, svc.headers.Authorization.replace("Bearer ", ""));
  const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
  const offered = (await client.listTools()).tools.map(({ name }) => name);
  expect(offered).toEqual(expect.arrayContaining(["ticket_list", "ticket_propose_reply", "comment_create"]));
  const { tickets } = (await call("ticket_list", { search: "cafe" })).data;
  expect(tickets).toMatchObject([{ external_id: "T-1", client_id, assignee_id: member_id, status: "open" }]);
  const [{ id }] = tickets;
  values["<ticket id>"] = id;
  const proposed = await call("ticket_propose_reply", { ticket_id: id, text: "Try the lower tray." });
  expect(proposed).toMatchObject({ status: "approval_required", data: { approval: { state: "pending" } } });

  const { page, problems } = await newPage({ url });
  await page.goto(link);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.goto(proposed.data.approval.url);
  expect(await page.locator("main").innerText()).toMatch(/ana@example\.com.*Try the lower tray\./s);
  expect(smtp.mailTo("ana@example.com")).toEqual([]);
  await page.getByRole("button", { name: "Approve", exact: true }).click();

  const owner = callerFor(url, key);
  expect(await settled(owner, proposed.data.approval)).toMatchObject({
    state: "executed",
    result: { comment: { ticket_id: id, author_id: member_id } },
  });
  const listed = await reader.run("comment_list");
  expect(listed).toContain("Mailed to ana@example.com: Try the lower tray.");
  expect(listed.match(/ticket_propose_reply/g)).toHaveLength(2);
  expect(await reader.run("ticket_summary")).toMatch(/^closed +1 +20\nopen +1 +45$/m);
  for (const [words, reason] of [
    ["--status open", "This ticket is closed."],
    ["ticket_delete", "still referred to by 1 comment"],
  ])
    expect(await reader.begin(words).ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(reason),
    });
  expect(reader.unread).toEqual([]);

  // What the page says in passing.
  const rows = [
    { external_id: "T-2", minutes: 50 },
    { external_id: "T-1", status: "open" },
  ];
  expect((await owner.call("ticket_upsert", { rows })).error.message).toMatch(/^rows\[1\].*ticket is closed/);
  expect((await owner.ok("ticket_list")).tickets.map(({ status, minutes }) => [status, minutes])).toEqual([
    ["closed", 20],
    ["open", 45],
  ]);
  // Only a key that may read the tickets is told how many there are.
  for (const [scopes, referrers] of [
    ["crm.clients.delete", "deals, tickets, "],
    ["crm.clients.delete,desk.tickets.read", "deals, 2 tickets ("],
  ]) {
    const { token } = await admin(`key create --email owner@example.com --scopes ${scopes}`);
    const { error } = await callerFor(url, token).call("crm_delete_client", { clientId: client_id });
    expect(error).toMatchObject({ code: "STATE_CONFLICT", message: expect.stringContaining(referrers) });
  }
  await expect
    .poll(() => receiver.requests.map(({ body }) => JSON.parse(body)), { timeout: 30_000 })
    .toMatchObject([{ event: "ticket.updated", data: { id, status: "closed" } }]);
  expect(smtp.mailTo("ana@example.com")).toMatchObject([
    { subject: "Re: The café printer jams", text: expect.stringContaining("Try the lower tray.") },
  ]);
  expect(problems).toEqual([]);
  await expectQuietStop(dev);

  if (node !== NODES[0]) return;
  // `svc test` starts with `svc generate --check`. It never carries out an outward action.
  const report = await terminal.run("npx svc test ticket_create ticket_propose_reply --runs 5");
  expect(report).toMatch(/Checks of 2 tools: \d+ passed, 1 skipped/);
});
