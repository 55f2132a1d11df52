import { beforeAll, expect, test } from "vitest";
import { fillDemo } from "../../runtime/cli/demo.ts";
import { callInConsole } from "../support/console.ts";
import { catalog, projects } from "../support/projects.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
let workspace;
const inputs = [];
beforeAll(async () => {
  workspace = await server.workspace();
  for (const load of projects[0].demos) {
    await (await load()).demo(
      (tool, input) => {
        inputs.push(input);
        return callInConsole(server, workspace, workspace.email, tool, input);
      },
      (tool) => catalog.tools.has(tool),
    );
  }
});

test("the demo is quick, and has only example.com addresses", () => {
  expect(inputs.length).toBeLessThan(80);
  const hosts = JSON.stringify(inputs).match(/@[\w.-]+/g);
  expect(hosts.filter((host) => !host.endsWith(".example.com"))).toEqual([]);
});

test("no count of its pulse is zero", async () => {
  const { pulse } = await workspace.ok("business_pulse");
  const counts = Object.values(pulse).flatMap(Object.values);
  expect(Math.min(...counts), JSON.stringify(pulse)).toBeGreaterThan(0);
});

test("its invoices fit one answer, and show every state", async () => {
  const { body, data } = await workspace.call("finance_list_invoices");
  expect([body.meta.truncated, data.next_cursor]).toEqual([false, null]);
  expect(new Set(data.invoices.map(({ status }) => status))).toEqual(
    new Set(["draft", "sent", "paid", "void"]),
  );
});

test.each([
  ["crm_list_clients"],
  ["crm_list_deals", { status: "won" }],
  ["lead_factory_list_leads"],
  ["lead_factory_list_runs"],
  ["prospect_list", { view: "bookings" }],
  ["finance_list_payments"],
  ["records_list", { objectTypeKey: "equipment" }],
  ["artifact_list", { kinds: ["workbook"] }],
  ["artifact_list_views", { placement: "dashboard" }],
  ["work_item_list"],
  ["calendar_event_list"],
])("%s has something to show", async (name, input = {}) => {
  const data = await workspace.ok(name, input);
  expect(data[catalog.tools.get(name).page.items]).not.toEqual([]);
});

test.each([
  ["with finance", () => true, "edited 5 clients and 1 invoice, added 1 client, and recorded 1 payment"],
  ["without finance", (tool) => !tool.startsWith("finance_"), "edited 5 clients and added 1 client"],
])(
  "%s, its mess is made by a key that is revoked, and leaves the pulse as it was",
  async (_, isOn, deeds) => {
    const { org, email, ok, admin } = await server.workspace();
    const files = await Promise.all(projects[0].demos.map((load) => load()));
    const { mess } = files.find((file) => file.mess);
    let pulse;
    const watched = async (call, isServed, withToken) => {
      ({ pulse } = await ok("business_pulse"));
      return mess(call, (tool) => isServed(tool) && isOn(tool), withToken);
    };
    const words = await fillDemo(server.services, org, [{ demo: () => {}, mess: watched }, ...files], email);
    expect(words).toContain('"Nightly sync"');
    expect((await ok("business_pulse")).pulse).toEqual(pulse);
    const { entries } = await callInConsole(server, { org }, email, "change_list_activity", { kind: "key" });
    expect(entries).toMatchObject([{ author: { words: 'Key "Nightly sync"' }, deeds }]);
    const { keys } = await admin("workspace_key_list", {});
    expect(keys.find(({ name }) => name === "Nightly sync").revoked_at).not.toBeNull();
  },
);
