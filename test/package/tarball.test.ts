import { expect, inject, test } from "vitest";
import { useChromium } from "../support/chromium.ts";
import { scratchFolder } from "../support/folders.ts";
import { mcpClient } from "../support/mcp-client.ts";
import { freePorts } from "../support/ports.ts";
import { readerOf } from "./support/reader.ts";
import { expectQuietStop, expectToServe } from "./support/serving.ts";
import { NODES, terminalWith } from "./support/terminal.ts";

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/;

const newPage = useChromium();

test.for(NODES)(
  "from a tarball on Node $version, it serves, and the refunds walk-through works",
  async (node) => {
    const [port, providerPort] = await freePorts(2);
    const url = `http://127.0.0.1:${port}`;
    // A tarball needs no script at all. An install from git runs them all.
    const terminal = terminalWith(node, {
      PORT: String(port),
      SVC_URL: url,
      npm_config_ignore_scripts: "true",
    });
    const values = {
      "<package>": inject("sources").tarball,
      "127.0.0.1:8787": `127.0.0.1:${port}`,
      "127.0.0.1:9090": `127.0.0.1:${providerPort}`,
      "listen(9090": `listen(${providerPort}`,
    };
    const reader = readerOf("docs/your-own-project.md", terminal, values);

    await reader.run("npm install");
    const plain = await expectToServe(terminal, `SVC_DATA_DIR='${scratchFolder()}'`);
    await expectQuietStop(plain.server);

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
    expect(offered).toEqual(
      expect.arrayContaining(["refund_create", "refund_list", "refund_propose_payout"]),
    );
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
  },
);
