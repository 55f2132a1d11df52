import { activeMember, findMember } from "svc";
import { expect, test } from "vitest";
import { useServer } from "../../support/server.ts";

const server = useServer();

async function team() {
  const workspace = await server.workspace();
  const viewer = await workspace.member({ role: "viewer", scopes: ["workspace.members.read"] });
  const leaver = await workspace.member({ status: "inactive", denied_modules: ["finance"] });
  return { workspace, viewer, leaver, ctx: { session: server.services.database.reading(workspace.id) } };
}

test("any role can list the members, and sees neither seats nor denied modules", async () => {
  const { workspace, viewer, leaver } = await team();
  expect(await viewer.all("workspace_list_members", { limit: 2 })).toEqual([
    { id: expect.any(String), email: workspace.email, role: "owner", status: "active" },
    { id: viewer.memberId, email: viewer.email, role: "viewer", status: "active" },
    { id: leaver.memberId, email: leaver.email, role: "member", status: "inactive" },
  ]);
  const emails = async (input) =>
    (await viewer.all("workspace_list_members", input)).map(({ email }) => email);
  expect(await emails({ status: "inactive" })).toEqual([leaver.email]);
  expect(await emails({ role: "owner" })).toEqual([workspace.email]);
  expect(await emails({ search: viewer.email.slice(0, 13).toUpperCase() })).toEqual([viewer.email]);
});

test("a handler finds a member by id or address, in its own workspace only", async () => {
  const { viewer, leaver, ctx } = await team();
  const stranger = await (await server.workspace()).member();
  const expected = { id: viewer.memberId, email: viewer.email, role: "viewer", status: "active" };
  for (const given of [viewer.memberId, viewer.memberId.toUpperCase(), ` ${viewer.email.toUpperCase()}`])
    expect(await activeMember(ctx, given)).toEqual(expected);
  expect(await findMember(ctx, leaver.memberId)).toMatchObject({ status: "inactive" });
  for (const given of [stranger.memberId, stranger.email, "", "nobody"])
    expect(await findMember(ctx, given)).toBeUndefined();
  for (const given of [leaver.email, stranger.memberId])
    await expect(activeMember(ctx, given)).rejects.toMatchObject({ code: "NOT_FOUND" });
});
