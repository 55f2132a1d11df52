import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { businessRows } from "../../support/business-rows.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

test.each([
  ["crm_create_client", "R1", '{"status":"active","name":"A"}', '{"name":"A","status":"active"}'],
  ["crm_list_clients", "R0", "", "{}"],
])("the receipt of %s is stored by the time the answer arrives", async (tool, risk, body, canonical) => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const { data, headers } = await member.call(tool, body);

  expect(data.receipt).toMatchObject({ tool, risk, request_id: headers.get("x-svc-request-id") });
  expect(
    await server.sql(
      "select * from svc_receipts where id = $1 and workspace_id = $2",
      data.receipt.id,
      workspace.id,
    ),
  ).toEqual([
    {
      ...data.receipt,
      workspace_id: workspace.id,
      member_id: member.memberId,
      key_id: member.keyId,
      run_id: null,
      subject_id: null,
      door: "api",
      input_hash: createHash("sha256").update(canonical).digest("hex"),
      outcome: "ok",
      error_code: null,
    },
  ]);
});

test("concurrent reads each get their own", async () => {
  const workspace = await server.workspace();
  const answers = await Promise.all(Array.from({ length: 40 }, () => workspace.ok("whoami")));
  const stored = await workspace.all("receipt_list", { tool: "whoami" });
  expect(stored.map(({ id }) => id).sort()).toEqual(answers.map(({ receipt }) => receipt.id).sort());
});

test("a call whose receipt cannot be stored gives no data and changes nothing", async ({
  onTestFinished,
}) => {
  const workspace = await server.workspace();
  await server.sql(
    `alter table svc_receipts add constraint refuse_some check (workspace_id <> '${workspace.id}') not valid`,
  );
  onTestFinished(() => server.sql("alter table svc_receipts drop constraint refuse_some"));
  const before = await businessRows(server, workspace);

  expect((await workspace.call("crm_list_clients")).status).toBe(500);
  expect((await workspace.call("lab_create_note", { title: "A" }, { idempotencyKey: "k" })).status).toBe(500);
  expect(await businessRows(server, workspace)).toEqual(before);
});

test("`receipt_list` is newest first, and filters", async () => {
  const workspace = await server.workspace();
  const viewer = await workspace.member({ role: "viewer" });
  const made = await workspace.ok("crm_create_client", { name: "A" });
  const refused = await viewer.call("crm_create_client", { name: "B" });
  await workspace.call("crm_get_client", { clientId: "none" });
  const list = async (filter) =>
    (await workspace.all("receipt_list", filter))
      .filter(({ tool }) => tool !== "receipt_list")
      .map(({ tool, outcome, error_code }) => [tool, outcome, error_code]);
  const [failed, forbidden, ok] = [
    ["crm_get_client", "failed", "NOT_FOUND"],
    ["crm_create_client", "refused", "FORBIDDEN"],
    ["crm_create_client", "ok", null],
  ];

  expect(await list({ door: "api" })).toEqual([failed, forbidden, ok]);
  expect(await list({ tool: "crm_create_client" })).toEqual([forbidden, ok]);
  expect(await list({ outcome: "failed" })).toEqual([failed]);
  expect(await list({ key_id: viewer.keyId })).toEqual([forbidden]);
  expect(await list({ member_id: viewer.memberId })).toEqual([forbidden]);
  expect(await list({ request_id: refused.headers.get("x-svc-request-id") })).toEqual([forbidden]);
  expect(await list({ since: made.receipt.at, door: "api" })).toEqual([failed, forbidden, ok]);
  expect(await list({ until: made.receipt.at, door: "api" })).toEqual([]);
  expect(await list({ key_id: "no id" })).toEqual([]);
  expect(await list({ door: "operator" })).toContainEqual(["workspace_create", "ok", null]);
});
