import { describe, expect, test } from "vitest";
import { array, contract, diff, edited, integer, marked, object, string, tool } from "./contracts.ts";

const errors = { GONE: { status: 409, description: "Gone." } };
const event = (data = object({ id: string })) => ({
  "order.paid": { module: "shop", description: "Paid.", data },
});
const neighbour = tool({ name: "refund", scope: "shop.refund" });
const withTool = (overrides) => contract({ tools: [tool(overrides), neighbour], errors, events: event() });

const bound = (path, more, names = ["id"]) => ({
  http: { method: "POST", path, status: 200, ...more },
  input: object(Object.fromEntries(names.map((name) => [name, string])), names),
});
const proposal = (output) => ({ effect: "propose", output });
const rows = { effect: "read", output: object({ rows: array(string), more: array(string) }) };

// One tool, another, the findings from the first to the second, and those on the way back.
test.each([
  [{}, { description: "Other words.", roles: ["admin", "owner"], examples: [{ input: {} }] }, [], []],
  [{}, { roles: ["owner", "admin", "member"] }, ["^role-added:pay=member"], ["!role-removed:pay=member"]],
  [{}, { changesNoRecord: true }, ["^leash-dropped:pay"], ["leash-added:pay"]],
  [{ undo: "full" }, { undo: "partial" }, ["^undo-weakened:pay"], ["undo-strengthened:pay"]],
  [{ undo: "full" }, { undo: "none" }, ["^undo-weakened:pay"], ["undo-strengthened:pay"]],
  [{ undo: "partial" }, { undo: "none" }, ["^undo-weakened:pay"], ["undo-strengthened:pay"]],
  // A contract from before calls could be undone promised nothing.
  [{}, { undo: "none" }, [], []],
  [{}, { risk: "R1" }, ["^risk-lowered:pay"], ["risk-raised:pay"]],
  [{}, { scope: "shop.new" }, ["!scope-changed:pay"], ["!scope-changed:pay"]],
  [
    {},
    { scope: "shop.refund" },
    ["!scope-changed:pay", "^scope-gained-tool:pay=shop.refund"],
    ["!scope-changed:pay"],
  ],
  [{ scope: "shop.refund" }, { scope: null }, ["^scope-dropped:pay"], ["!scope-changed:pay"]],
  [{ effect: "read" }, {}, ["^read-became-write:pay"], ["write-became-read:pay"]],
  [{}, { effect: "propose" }, ["!approval-added:pay"], ["^approval-removed:pay"]],
  [
    { effect: "read" },
    { effect: "propose" },
    ["!approval-added:pay", "^read-became-write:pay"],
    ["^approval-removed:pay"],
  ],
  [
    proposal(object({ id: string })),
    {},
    ["!output-removed:pay:result.id", "^approval-removed:pay"],
    ["!approval-added:pay", "output-added:pay:result.id"],
  ],
  [
    proposal(object({ id: string })),
    proposal(object()),
    ["!output-removed:pay:result.id"],
    ["output-added:pay:result.id"],
  ],
  [{}, { doors: ["api", "mcp", "agent", "console"] }, ["^door-added:pay=agent"], ["!door-removed:pay=agent"]],
  [{}, { doors: ["api", "mcp"] }, ["door-removed:pay=console"], ["door-added:pay=console"]],
  [{}, { doors: ["console"] }, ["!tool-removed:pay"], ["tool-added:pay"]],
  [{}, { module: "bank" }, ["!module-changed:pay"], ["!module-changed:pay"]],
  [{}, { deprecated: "Use refund." }, ["tool-deprecated:pay"], ["tool-undeprecated:pay"]],
  [{}, { errors: ["GONE"] }, ["error-added:pay=GONE"], ["error-removed:pay=GONE"]],
  [{}, { emits: ["order.paid"] }, ["emit-added:pay=order.paid"], ["!emit-removed:pay=order.paid"]],
  [
    { ...rows, page: { items: "rows" } },
    { ...rows, page: { items: "more" } },
    ["!paging-changed:pay"],
    ["!paging-changed:pay"],
  ],
  [bound("/v1/a/{id}"), bound("/v1/b/{id}"), ["!route-changed:pay"], ["!route-changed:pay"]],
  [
    bound("/v1/a/{id}"),
    bound("/v1/a/{id}", { method: "GET" }),
    ["!route-changed:pay"],
    ["!route-changed:pay"],
  ],
  [
    bound("/v1/a/{id}"),
    bound("/v1/a/{id}", { status: 202 }),
    ["!status-changed:pay"],
    ["!status-changed:pay"],
  ],
  [
    bound("/v1/{x}/{y}", {}, ["x", "y"]),
    bound("/v1/{y}/{x}", {}, ["x", "y"]),
    ["!route-changed:pay"],
    ["!route-changed:pay"],
  ],
  [
    bound("/v1/a/{id}"),
    bound("/v1/a/{key}", {}, ["key"]),
    ["!input-removed:pay:id", "!input-required:pay:key"],
    ["!input-removed:pay:key", "!input-required:pay:id"],
  ],
  [
    { ...bound("/v1/a/{id}"), doors: ["api"] },
    { ...bound("/v1/a/{key}", {}, ["key"]), doors: ["api"] },
    [],
    [],
  ],
  [
    bound("/v1/a/{id}"),
    { ...bound("/v1/a/{id}"), input: object({ id: { ...string, format: "uuid" } }, ["id"]) },
    ["!input-format-narrowed:pay:id"],
    ["input-format-widened:pay:id"],
  ],
  [
    { ...bound("/v1/a/{id}"), output: object({ n: integer }) },
    bound("/v1/a/{id}", { status: 201 }),
    ["!output-removed:pay:n", "!status-changed:pay"],
    ["!status-changed:pay", "output-added:pay:n"],
  ],
])("%j and %j", (one, other, forth, back) => {
  expect(marked(withTool(one), withTool(other))).toEqual(forth);
  expect(marked(withTool(other), withTool(one))).toEqual(back);
});

describe("a new tool", () => {
  const added = (scope, more) =>
    marked(contract(), contract({ tools: [tool(), tool({ name: "more", scope })] }), more);

  test("widens authority where keys need no new grant to call it", () => {
    expect(added("shop.write")).toEqual(["^scope-gained-tool:more=shop.write"]);
    expect(added(null)).toEqual(["^tool-added-unscoped:more"]);
    expect(added("crm.read", { inheritedScopes: ["crm.read"] })).toEqual([
      "^scope-gained-tool:more=crm.read",
    ]);
  });

  test("widens nothing under a new scope, or before any key can exist", () => {
    expect(added("shop.more")).toEqual(["tool-added:more"]);
    const first = contract({ tools: [tool({ scope: null })] });
    expect(marked(contract({ tools: [] }), first)).toEqual(["tool-added-unscoped:pay"]);
  });
});

test("a deprecation shows its advice, and a removal recalls it", () => {
  const deprecated = withTool({ deprecated: "Use refund." });
  const gone = withTool({ doors: [] });
  expect(diff(withTool(), deprecated).findings[0].message).toBe("Is deprecated. Use refund.");
  expect(diff(deprecated, gone).findings[0].message).toBe(
    "POST /v1/tools/pay is gone. It had been deprecated.",
  );
  expect(diff(withTool(), gone).findings[0].message).toBe("POST /v1/tools/pay is gone.");
});

test("an event is judged as an output, and its removal is one finding", () => {
  const emitting = (events) => contract({ tools: [tool({ emits: Object.keys(events) })], events });
  expect(marked(emitting(event()), emitting({}))).toEqual(["!event-removed:order.paid"]);
  expect(marked(emitting({}), emitting(event()))).toEqual([
    "emit-added:pay=order.paid",
    "event-added:order.paid",
  ]);
  expect(marked(emitting(event()), emitting(event(object())))).toEqual([
    "!output-removed:order.paid:data.id",
  ]);
  expect(marked(emitting(event(object())), emitting(event(object({ id: string }, ["id"]))))).toEqual([
    "output-added:order.paid:data.id",
  ]);
});

test("an error code under another status breaks, once for all its tools", () => {
  const at = (status) =>
    contract({
      tools: [tool({ errors: ["GONE"] }), { ...neighbour, errors: ["GONE"] }],
      errors: { GONE: { status, description: "Gone." } },
    });
  expect(diff(at(409), at(422)).findings).toMatchObject([
    { id: "error-status-changed:GONE", verdict: "breaking", affects: ["pay", "refund"] },
  ]);
});

describe("what the runtime publishes", () => {
  const base = contract({ isBuiltIn: true });
  const bodyOf = (operation) => operation.responses[200].content["application/json"].schema;
  const health = ({ paths }) => paths["/v1/health"].get;

  test.each([
    [
      "a free route",
      ({ paths }) => delete paths["/v1/health"],
      ["!route-removed:getHealth"],
      ["^route-added:getHealth"],
    ],
    [
      "its credential",
      (document) => health(document).security.push({ workspaceToken: [] }),
      ["!credential-required:getHealth"],
      ["^credential-dropped:getHealth"],
    ],
    [
      "its answer",
      (document) => bodyOf(health(document)).required.pop(),
      ["!output-optional:getHealth:status"],
      ["output-required:getHealth:status"],
    ],
    [
      "a member of the closed meta",
      ({ components }) => Object.assign(components.schemas.Meta.properties, { took: integer }),
      ["!output-added-to-closed:Meta:took"],
      ["!output-removed:Meta:took"],
    ],
    [
      "the closed envelope",
      (_, pay) => delete bodyOf(pay).additionalProperties,
      ["!output-opened:pay"],
      ["output-closed:pay"],
    ],
    [
      "the error body",
      ({ components }) => components.schemas.Error.properties.error.required.pop(),
      ["!output-optional:Error:error.message"],
      ["output-required:Error:error.message"],
    ],
    [
      "a request header",
      ({ components }) => Object.assign(components.parameters.IdempotencyKey, { required: true }),
      ["!input-required:parameters:idempotency-key"],
      ["input-optional:parameters:idempotency-key"],
    ],
    [
      "a response header",
      (_, pay) => delete pay.responses[200].headers["x-svc-request-id"],
      ["!output-removed:headers:x-svc-request-id"],
      ["output-added:headers:x-svc-request-id"],
    ],
    [
      "a second status",
      (_, pay) => Object.assign(pay.responses, { 202: { description: "Later." } }),
      ["!status-changed:pay"],
      [],
    ],
    [
      "the version",
      ({ info }) => Object.assign(info, { version: "2" }),
      ["version-changed:api"],
      ["version-changed:api"],
    ],
  ])("%s", (_, edit, forth, back) => {
    expect(marked(base, edited(base, edit))).toEqual(forth);
    expect(marked(edited(base, edit), base)).toEqual(back);
  });
});

test("the answers that only a leashed key gets break no caller of a contract without them", () => {
  const accepted = bound("/v1/pay/{id}", { status: 202 });
  for (const head of [withTool({}), withTool(proposal(object())), withTool(accepted)]) {
    const base = edited(head, ({ paths }) => {
      for (const { post } of Object.values(paths)) {
        const { 202: card, 203: _, ...others } = post.responses;
        const body = card.content?.["application/json"];
        if (body?.schema.anyOf) body.schema = body.schema.anyOf[0];
        post.responses = body ? { ...others, 202: { ...card, "x-svc-leash": undefined } } : others;
      }
    });
    expect(base).not.toEqual(head);
    expect(marked(JSON.parse(JSON.stringify(base)), head)).toEqual([]);
  }
});
