import { describe, expect, test } from "vitest";
import { ROLES } from "../../runtime/contract/definitions.ts";
import { businessRows } from "../support/business-rows.ts";
import { inputOf, statusOf } from "../support/examples.ts";
import { apiTools, catalog } from "../support/projects.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const allScopes = catalog.scopes.map(({ scope }) => scope);

/** Their examples start a run with every scope. test/handlers/agent/access.test.ts has the narrower cases. */
const NEED_THE_RUNS_SCOPES = ["run_get", "run_guide", "agent_session_events_list"];

/** Calls the tool with its first example, which would succeed for a caller with every right. */
async function attempt(tool, { scopes, ...rights }) {
  const workspace = await server.workspace();
  // Some things belong to their maker, so the same member makes them, while still an owner with every scope.
  const maker = await workspace.member({ role: "owner" });
  const input = await inputOf(tool.examples[0], maker);
  const caller = await workspace.key({ email: maker.email, scopes });
  await workspace.admin("workspace_member_set", { email: maker.email, ...rights });
  const before = await businessRows(server, workspace);
  const answer = await caller.call(tool.name, input, { idempotencyKey: "attempt" });
  const receipts = (await workspace.rows("svc_receipts")).filter(({ key_id }) => key_id === caller.keyId);
  return { answer, receipts, before, after: await businessRows(server, workspace) };
}

async function expectRefusal(tool, member, code) {
  const { answer, receipts, before, after } = await attempt(tool, member);
  expect([answer.status, answer.error?.code]).toEqual([403, code]);
  expect(after).toEqual(before);
  expect(receipts).toMatchObject([{ tool: tool.name, outcome: "refused", error_code: code }]);
  return answer;
}

async function expectSuccess(tool, member) {
  const { answer, receipts } = await attempt(tool, member);
  expect(answer.status, answer.text).toBe(statusOf(tool, tool.examples[0]));
  expect(receipts).toMatchObject([{ tool: tool.name, risk: tool.risk, door: "api" }]);
}

describe.each(apiTools)("$name", (tool) => {
  // A key needs at least one scope, even to call a tool that needs none.
  const ownScope = NEED_THE_RUNS_SCOPES.includes(tool.name) ? allScopes : [tool.scope ?? allScopes[0]];

  describe.each(ROLES)("as %s", (role) => {
    if (tool.roles.includes(role))
      test("runs with just its scope", () => expectSuccess(tool, { role, scopes: ownScope }));
    else
      test("is forbidden even with its scope", () =>
        expectRefusal(tool, { role, scopes: ownScope }, "FORBIDDEN"));

    if (tool.scope === null) return;
    test("is refused with every scope but its own", async () => {
      const scopes = allScopes.filter((scope) => scope !== tool.scope);
      const answer = await expectRefusal(tool, { role, scopes }, "SCOPE_REQUIRED");
      expect(answer.error.message).toContain(tool.scope);
    });
  });

  const denied = { role: "owner", denied_modules: [tool.module] };
  if (tool.scope === null)
    test("stays open to a member who is denied its module", () => expectSuccess(tool, denied));
  else
    test("is forbidden to a member who is denied its module", () => expectRefusal(tool, denied, "FORBIDDEN"));
});

test.each([...catalog.tools.values()].filter((tool) => !tool.doors.includes("api")))(
  "$name does not exist for a key",
  async ({ name }) => {
    const answer = await (await server.workspace()).call(name);
    expect([answer.status, answer.error.code]).toEqual([404, "NOT_FOUND"]);
    expect(JSON.stringify(catalog.openApi())).not.toContain(name);
  },
);
