import { describe, expect, test } from "vitest";
import { PLANS } from "../../../runtime/identity/plans.ts";
import { callerFor, send, useServer } from "../../support/server.ts";

const server = useServer();
const limited = useServer({ rateLimit: 2 });
const outcome = ({ status, error }) => `${status} ${error?.code ?? "ok"}`;

test("each check answers before the next is made", async () => {
  const workspace = await limited.workspace();
  const viewer = await workspace.member({ role: "viewer", scopes: ["crm.clients.write"] });
  const reader = await workspace.member({ role: "viewer", scopes: ["crm.clients.read"] });
  const broken = "{not json";

  expect(outcome(await callerFor(limited.url, "svc_sk_nobody").call("no_such_tool", broken))).toBe(
    "401 UNAUTHENTICATED",
  );
  expect(outcome(await reader.call("no_such_tool", broken))).toBe("404 NOT_FOUND");
  expect(outcome(await reader.call("crm_create_client", broken))).toBe("403 SCOPE_REQUIRED");
  expect(outcome(await reader.call("no_such_tool", broken))).toBe("429 RATE_LIMITED");
  expect(outcome(await viewer.call("crm_create_client", broken))).toBe("403 FORBIDDEN");

  await workspace.ok("crm_create_client", { name: "A" }, { idempotencyKey: "used" });
  expect(outcome(await workspace.call("crm_create_client", { nmae: "B" }, { idempotencyKey: "used" }))).toBe(
    "400 UNKNOWN_FIELD",
  );

  await workspace.admin("workspace_set", { plan: "starter" });
  expect(outcome(await reader.call("no_such_tool", broken))).toBe("402 API_KEYS_NOT_ON_PLAN");
});

test("the rate limit is each key's own, and comes without rate headers", async () => {
  const workspace = await limited.workspace();
  const answers = await Promise.all([1, 2, 3].map(() => workspace.call("whoami")));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 429]);
  const names = answers.flatMap(({ headers }) => [...headers.keys()]);
  expect(names.filter((name) => /rate|retry|remaining|reset/.test(name))).toEqual([]);
  expect((await (await workspace.key()).call("whoami")).status).toBe(200);
});

test("every cause of a 401 gets the same answer", async () => {
  const workspace = await server.workspace();
  const other = await server.workspace();
  const revoked = await workspace.key();
  await workspace.admin("workspace_key_revoke", { id: revoked.keyId });
  const expired = await workspace.key({ expires_at: "2020-01-01T00:00:00Z" });
  const inactive = await workspace.member({ status: "inactive" });

  const headers = [
    undefined,
    "Bearer",
    `Basic ${workspace.token}`,
    workspace.token,
    `Bearer ${workspace.token}0`,
    `Bearer ${workspace.token.replace(workspace.org, other.org)}`,
    ...[revoked, expired, inactive].map(({ token }) => `Bearer ${token}`),
  ];
  const answers = await Promise.all(
    headers.map((authorization) =>
      send(`${server.url}/v1/tools/whoami`, { method: "POST", headers: authorization && { authorization } }),
    ),
  );
  expect(new Set(answers.map(({ status, text }) => `${status} ${text}`)).size).toBe(1);
  expect(outcome(answers[0])).toBe("401 UNAUTHENTICATED");
  expect(
    (await workspace.call("whoami", {}, { headers: { authorization: `bearer ${workspace.token}` } })).status,
  ).toBe(200);
});

describe("the very next request", () => {
  test.each([
    [{ role: "viewer" }, "403 FORBIDDEN"],
    [{ denied_modules: ["crm"] }, "403 FORBIDDEN"],
    [{ denied_modules: ["lab"] }, "200 ok"],
    [{ status: "inactive" }, "401 UNAUTHENTICATED"],
  ])("after %j is %s", async (change, expected) => {
    const workspace = await server.workspace();
    const member = await workspace.member();
    await member.ok("crm_create_client", { name: "Before" });
    await workspace.admin("workspace_member_set", { email: member.email, ...change });
    expect(outcome(await member.call("crm_create_client", { name: "After" }))).toBe(expected);
  });

  test("after a revocation is refused, even amid other look-ups of that key", async () => {
    const workspace = await server.workspace();
    const key = await workspace.key();
    const traffic = Promise.all(Array.from({ length: 30 }, () => key.call("whoami")));
    await workspace.admin("workspace_key_revoke", { id: key.keyId });
    expect((await key.call("whoami")).status).toBe(401);
    await traffic;
  });

  test.each(Object.keys(PLANS))("follows a change to the %s plan", async (plan) => {
    const workspace = await server.workspace("starter");
    await workspace.admin("workspace_set", { plan });
    expect((await workspace.call("whoami")).status).toBe(plan === "starter" ? 402 : 200);
  });
});

test("concurrent callers are each taken for themselves", async () => {
  const workspaces = await Promise.all([1, 2, 3, 4].map(() => server.workspace()));
  const callers = [...workspaces, ...workspaces, ...workspaces];
  const answers = await Promise.all(callers.map((caller) => caller.ok("whoami")));
  expect(answers.map(({ workspace, key }) => [workspace.org, key.id])).toEqual(
    callers.map(({ org, keyId }) => [org, keyId]),
  );
});

test("a token is stored only as a hash", async () => {
  const workspace = await server.workspace();
  expect(workspace.token).toMatch(new RegExp(`^svc_sk_${workspace.org}_[a-z0-9]{64}$`));
  const stored = await Promise.all(
    ["svc_api_keys", "svc_receipts", "svc_idempotency_keys"].map(workspace.rows),
  );
  expect(JSON.stringify(stored)).not.toContain(workspace.token.slice(-64));
});
