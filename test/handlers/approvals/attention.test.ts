import { afterAll, afterEach, expect, test } from "vitest";
import { approve, press, settled } from "../../support/cards.ts";
import { consoleOf } from "../../support/console.ts";
import { registerMcpServer, startMcpServer } from "../../support/mcp-server.ts";
import { useServer } from "../../support/server.ts";
import { startSmtp } from "../../support/smtp.ts";
import { mail, newInvoice } from "../agent/support.ts";

const smtp = await startSmtp();
afterAll(() => smtp.close());
afterEach(() => Object.assign(smtp, { behave: {} }));
const server = useServer({ work: true, smtp: smtp.settings });

const TO = ["Gone@EXAMPLE.com", "here@example.com"];

async function mailed(behave) {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const { approval } = await member.ok(...mail(await newInvoice(workspace), { to: TO }));
  smtp.behave = behave;
  const card = await approve(server, workspace, approval);
  return { workspace, member, card, owner: await consoleOf(server, workspace) };
}

async function listedOn(browser, card) {
  const pages = [await browser.open(""), await browser.open("/approvals")];
  return pages.map(({ html }) => html.includes(card.id));
}

test.each([
  ["failed", { refuse: () => true }, `Did not reach ${TO.join(", ")}`],
  ["outcome unknown", { onMail: () => "drop" }, `May have reached ${TO.join(", ")}`],
  ["partly delivered", { refuse: (to) => to !== TO[1] }, `Reached ${TO[1]} Did not reach Gone@example.com`],
])(
  "a mail that is %s stays on Home and Approvals until an owner dismisses it",
  async (label, behave, reach) => {
    const { workspace, member, card, owner } = await mailed(behave);
    await server.sql("update svc_cards set decided_at = now() - interval '1 year' where id = $1", card.id);
    expect((await owner.open(card.url)).text).toContain(reach);
    for (const path of [card.url, "", "/approvals", "/approvals?view=all"]) {
      const { html } = await owner.open(path);
      expect(html).toContain(`class="badge bad">${label}<`);
      expect(html).not.toMatch(/class="\w+ good"|Reaches/);
    }

    expect((await press(server, workspace, card, "dismiss", { email: member.email })).status).toBe(403);
    expect(await listedOn(await consoleOf(server, workspace, member.email), card)).toEqual([true, true]);
    expect(await listedOn(owner, card)).toEqual([true, true]);
    expect((await press(server, workspace, card, "dismiss")).text).toMatch(
      new RegExp(`Dismissed \\d+ \\w{3} \\d{4}, \\d\\d:\\d\\d by ${workspace.email}`),
    );
    expect(await listedOn(owner, card)).toEqual([false, false]);
    expect(await workspace.all("approval_list", { needs_attention: false })).toMatchObject([
      { state: card.state, dismissed_by: workspace.email },
    ]);
  },
);

test("a mail that reached everyone needs no attention, and cannot be dismissed", async () => {
  const { workspace, card, owner } = await mailed({});
  expect([card.warning, card.unreached, await listedOn(owner, card)]).toEqual([
    undefined,
    undefined,
    [false, false],
  ]);
  expect((await press(server, workspace, card, "dismiss")).status).toBe(409);
});

test("a remote tool's error is no success either", async () => {
  const workspace = await server.workspace();
  const remote = await startMcpServer({ tools: { ship: () => ({ isError: true, content: [] }) } });
  await registerMcpServer(server, workspace, remote, { marks: { ship: "run" } });
  const { approval } = await workspace.ok("mcp_tool_call", { server: "remote", tool: "ship" });
  expect((await settled(workspace, approval)).warning).toContain("answered with an error");
  expect(await listedOn(await consoleOf(server, workspace), approval)).toEqual([true, true]);
});
