import { describe, expect, test } from "vitest";
import { operate } from "../../../runtime/doors/operator/operate.ts";
import { catalog } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const refusal = (code, text) => ({ code, message: expect.stringContaining(text) });

describe("members", () => {
  test("`set` adds one, matches any letter case, and keeps what is not given", async () => {
    const { admin } = await server.workspace();
    const { member } = await admin("workspace_member_set", {
      email: "New@Example.com",
      denied_modules: ["crm"],
    });
    expect(member).toMatchObject({
      email: "new@example.com",
      role: "member",
      status: "active",
      seat: "standard",
    });
    const changed = await admin("workspace_member_set", { email: "NEW@example.com", seat: "team_plus" });
    expect(changed.member).toEqual({ ...member, seat: "team_plus", updated_at: changed.member.updated_at });
    expect(changed.member.updated_at > member.updated_at).toBe(true);
  });

  test("a module that does not exist cannot be denied", async () => {
    const { admin, email } = await server.workspace();
    await expect(admin("workspace_member_set", { email, denied_modules: ["finanse"] })).rejects.toMatchObject(
      refusal("INVALID_FIELD", "finanse"),
    );
  });

  test.each([{ role: "admin" }, { status: "inactive" }])(
    "the last owner cannot be given %j",
    async (change) => {
      const workspace = await server.workspace();
      await expect(
        workspace.admin("workspace_member_set", { email: workspace.email, ...change }),
      ).rejects.toMatchObject(refusal("STATE_CONFLICT", "last active owner"));
      expect((await workspace.ok("whoami")).member.role).toBe("owner");
    },
  );

  test("of owners who all step down at once, one stays", async () => {
    const workspace = await server.workspace();
    const owners = [
      workspace,
      ...(await Promise.all([1, 2, 3, 4].map(() => workspace.member({ role: "owner" })))),
    ];
    await Promise.allSettled(
      owners.map(({ email }) => workspace.admin("workspace_member_set", { email, role: "viewer" })),
    );
    expect((await workspace.rows("svc_members")).filter(({ role }) => role === "owner")).toHaveLength(1);
  });
});

describe("keys", () => {
  test("`all` is what the member's role may be granted", async () => {
    const workspace = await server.workspace();
    const { email } = await workspace.member({ role: "viewer" });
    const { key } = await (await workspace.key({ email })).ok("whoami");
    expect(key.scopes).toEqual(
      catalog.scopes.filter(({ roles }) => roles.includes("viewer")).map(({ scope }) => scope),
    );
    expect(key.scopes).toContain("crm.clients.read");
    expect(key.scopes.filter((scope) => !scope.endsWith(".read"))).toEqual([]);
  });

  test.each([
    [
      { role: "viewer" },
      ["crm.clients.write"],
      refusal("FORBIDDEN", "viewer role cannot be granted crm.clients.write"),
    ],
    [{}, ["crm.client.read"], refusal("INVALID_FIELD", "Did you mean crm.clients.read?")],
    [{}, [], refusal("INVALID_FIELD", "scopes must be")],
    [{ status: "inactive" }, "all", refusal("STATE_CONFLICT", "inactive")],
  ])("a member with %j gets no key for %j", async (member, scopes, expected) => {
    const workspace = await server.workspace();
    await expect(
      workspace.key({ email: (await workspace.member(member)).email, scopes }),
    ).rejects.toMatchObject(expected);
  });

  test("another workspace's member gets none", async () => {
    const { email } = await (await server.workspace()).member();
    await expect((await server.workspace()).key({ email })).rejects.toMatchObject(
      refusal("NOT_FOUND", "not a member"),
    );
  });

  test("one is revoked by its id alone, once, and is listed without its secret", async () => {
    const workspace = await server.workspace();
    const revoke = (id) =>
      operate(server.services, { target: { keyId: id }, tool: "workspace_key_revoke", input: { id } });
    const { revoked_at } = await revoke(workspace.keyId);
    expect(await revoke(workspace.keyId)).toEqual({ id: workspace.keyId, revoked_at, withdrawn_cards: 0 });
    await expect(revoke("no id")).rejects.toMatchObject(refusal("NOT_FOUND", "no key"));

    const { keys } = await workspace.admin("workspace_key_list", {});
    expect(keys).toMatchObject([{ id: workspace.keyId, email: workspace.email, revoked_at }]);
    expect(JSON.stringify(keys)).not.toMatch(/token|[0-9a-f]{64}/);
  });
});
