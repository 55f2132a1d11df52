import { expect, test } from "vitest";
import { draftOf } from "../../../handlers/workspace/pages/tools/draft.ts";
import { fieldsOf } from "../../../handlers/workspace/pages/tools/fields.ts";
import { inputOf as typedInput } from "../../../handlers/workspace/pages/tools/input.ts";
import { isPublic } from "../../../runtime/contract/definitions.ts";
import { validateInput } from "../../../runtime/core/validate.ts";
import { Form } from "../../../runtime/doors/console/form.ts";
import { consoleOf } from "../../support/console.ts";
import { inputOf } from "../../support/examples.ts";
import { formOn, linksOn, submit } from "../../support/forms.ts";
import { catalog } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const offered = [...catalog.tools.values()].filter(
  (tool) => isPublic(tool) && tool.doors.includes("console"),
);

async function signedIn() {
  const workspace = await server.workspace();
  return { workspace, browser: await consoleOf(server, workspace) };
}

const TIME = { type: "string", format: "date-time" };

const prefilled = (tool, input) =>
  `/tools/${tool}?${new URLSearchParams(Object.entries(input).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]))}`;

test.each(offered)("the first example of $name goes through its form unchanged", async (tool) => {
  const { workspace, browser } = await signedIn();
  const [example] = tool.examples;
  const input = await inputOf(example, workspace);
  const nulls = Object.keys(input).filter((name) => input[name] === null);
  const page = await browser.open(prefilled(tool.name, input));
  const answer = await submit(
    browser,
    page,
    Object.fromEntries(nulls.map((name) => [`_send.${name}`, "null"])),
  );

  const receipts = (await workspace.rows("svc_receipts")).filter(
    (row) => row.door === "console" && row.tool === tool.name,
  );
  expect(receipts, answer.text).toMatchObject([{ error_code: example.error ?? null }]);
  // A time comes back with milliseconds, which is the same moment in other words.
  const sent = Object.entries(input).map(([name, value]) => [
    name,
    tool.input.properties[name].format === "date-time" && value ? new Date(value).toISOString() : value,
  ]);
  expect(receipts[0].input_hash).toBe(validateInput(tool, Object.fromEntries(sent)).inputHash);
  if (example.error) expect(answer.html).toContain('role="alert"');
  else if (tool.effect === "propose") expect(answer.url).toMatch(/\/approvals\/[0-9a-f-]{36}$/);
  else expect(answer.text).toContain(`Receipt ${receipts[0].id}`);
});

test.each([
  [{ type: "string" }, "", undefined],
  [{ type: "string" }, "_send.x=empty", ""],
  [{ type: "string" }, "x=+007+", " 007 "],
  [{ type: ["string", "null"] }, "x=null", "null"],
  [{ type: ["string", "null"] }, "x=kept&_send.x=null", null],
  [{ type: "boolean" }, "x=false", false],
  [{ type: "integer" }, "x=0", 0],
  [{ enum: [1, 2] }, "x=2", 2],
  [{ type: "string", format: "date-time" }, "x=2026-08-12T09:30", "2026-08-12T09:30:00.000Z"],
  [{ type: "array", items: { enum: ["a", "b"] } }, "x=a&x=b", ["a", "b"]],
  [{ type: "array", items: { type: "integer" } }, "x=1%0D%0A%0D%0A2", [1, 2]],
  [{ type: "array", items: { type: "string" } }, "_send.x=empty", []],
  [{ anyOf: [{ const: "all" }, { type: "array", items: { type: "string" } }] }, "x=all", "all"],
  [{ anyOf: [TIME, { type: "array", items: TIME }] }, "x=2026-08-12T09:30", "2026-08-12T09:30:00.000Z"],
  [{ additionalProperties: true }, "x=plain words", "plain words"],
  [{ type: "object", additionalProperties: true }, 'x={"a":[1]}', { a: [1] }],
])("a field of %j reads %j as %j", (schema, body, value) => {
  const fields = fieldsOf({ type: "object", properties: { x: schema } });
  expect(typedInput(fields, draftOf(fields, new Form(body)), "UTC").x).toEqual(value);
});

test("a GET never writes, and a form sent twice writes once", async () => {
  const { workspace, browser } = await signedIn();
  const names = async () => (await workspace.all("crm_list_clients")).map(({ name }) => name);
  const page = await browser.open("/tools/crm_create_client?name=A&_run=1");
  expect(await names()).toEqual([]);

  await Promise.all([submit(browser, page), submit(browser, page)]);
  expect(await names()).toEqual(["A"]);
  await submit(browser, page, { name: "B" });
  await submit(browser, await browser.open("/tools/crm_create_client?name=A"));
  expect(await names()).toEqual(["A", "B", "A"]);
});

test.each([
  [{ details: "{oops" }, "details is not valid JSON"],
  [{ details: '{"n": 9007199254740993}' }, "details.n is too large"],
  [{ details: '{"n": 1e-400}' }, "details.n is too large or too precise"],
  [{ value_cents: "9007199254740993" }, "value_cents is too large"],
  [{ value_cents: "1.5" }, "value_cents must be an integer"],
])("a refusal of %j keeps what was typed", async (wrong, message) => {
  const { workspace, browser } = await signedIn();
  const typed = { name: 'A "deal"', "_send.clientId": ["null"], ...wrong };
  const answer = await submit(browser, await browser.open("/tools/crm_create_deal"), typed);
  expect([answer.status, answer.text]).toEqual([400, expect.stringContaining(message)]);
  expect(formOn(answer).fields).toMatchObject(typed);
  expect(await workspace.all("crm_list_deals")).toEqual([]);
});

test("a list's next page keeps its filters", async () => {
  const { workspace, browser } = await signedIn();
  for (const name of ["Oak one", "Elm", "Oak two"]) await workspace.ok("crm_create_client", { name });
  const first = await submit(browser, await browser.open("/tools/crm_list_clients"), {
    search: "oak",
    limit: "1",
  });
  const second = await browser.open(linksOn(first, "Next page")[0]);
  const namesOn = ({ text }) => [...new Set(text.match(/Oak \w+|Elm/g))];
  expect([namesOn(first), namesOn(second), linksOn(second, "Next page")]).toEqual([
    ["Oak one"],
    ["Oak two"],
    [],
  ]);
});

test("only public tools that the member may call are offered", async () => {
  const { workspace, browser } = await signedIn();
  const listed = async (who) =>
    linksOn(await who.open("/tools")).flatMap((href) => /\/tools\/(\w+)/.exec(href)?.[1] ?? []);
  expect((await listed(browser)).sort()).toEqual(offered.map(({ name }) => name).sort());
  expect((await browser.open("/tools/workspace_key_create")).status).toBe(404);
  const minting = await browser.act("/tools/workspace_key_create", "call", {
    email: workspace.email,
    scopes: "all",
  });
  expect([minting.status, (await workspace.rows("svc_api_keys")).length]).toEqual([404, 1]);

  const viewer = await consoleOf(server, workspace, (await workspace.member({ role: "viewer" })).email);
  expect(await listed(viewer)).toContain("crm_list_clients");
  expect((await listed(viewer)).filter((name) => /^finance_|_create/.test(name))).toEqual([]);
  expect((await viewer.act("/tools/crm_create_client", "call", { name: "A" })).status).toBe(403);
  expect(await workspace.all("crm_list_clients")).toEqual([]);
});
