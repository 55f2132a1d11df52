import { describe, expect, test } from "vitest";
import { countRuns } from "../../support/probe.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const keyed = { idempotencyKey: "key-1" };

async function renamedClient() {
  const workspace = await server.workspace();
  const { client } = await workspace.ok("crm_create_client", { name: "First" });
  const rename = (name, options) =>
    workspace.call("crm_update_client", { clientId: client.id, name }, options);
  await rename("Second");
  return { workspace, rename };
}

describe("a write with an Idempotency-Key", () => {
  test("is not done again by a replay", async () => {
    const { workspace, rename } = await renamedClient();
    const first = await rename("Third", keyed);
    await rename("Fourth");
    expect((await rename("Third", keyed)).text).toBe(first.text);
    expect((await rename("Fifth", keyed)).error.code).toBe("IDEMPOTENCY_CONFLICT");
    expect(await workspace.rows("crm_clients")).toMatchObject([{ name: "Fourth" }]);
  });

  test("is replayed even where it would now fail", async () => {
    const { workspace, rename } = await renamedClient();
    const first = await rename("Third", keyed);
    await server.sql("delete from crm_clients where workspace_id = $1", workspace.id);
    expect((await rename("Third")).status).toBe(404);
    expect((await rename("Third", keyed)).text).toBe(first.text);
  });

  test("reports a used key before the handler's own refusal", async () => {
    const { workspace, rename } = await renamedClient();
    await rename("Third", keyed);
    const unknown = (options) =>
      workspace.call("crm_update_client", { clientId: "none", name: "A" }, options);
    expect((await unknown(keyed)).error.code).toBe("IDEMPOTENCY_CONFLICT");
    expect((await unknown({ idempotencyKey: "fresh" })).error.code).toBe("NOT_FOUND");
  });

  test("runs again once its key has expired", async () => {
    const { workspace, rename } = await renamedClient();
    await rename("Third", keyed);
    await server.sql(
      "update svc_idempotency_keys set expires_at = now() where workspace_id = $1",
      workspace.id,
    );
    const again = await rename("Fourth", keyed);
    expect([again.data.client.name, (await rename("Fourth", keyed)).text]).toEqual(["Fourth", again.text]);
  });

  test("commits once for twenty at once", async () => {
    const { workspace, rename } = await renamedClient();
    const answers = await Promise.all(Array.from({ length: 20 }, () => rename("Third", keyed)));
    expect(new Set(answers.map(({ status, text }) => `${status} ${text}`))).toEqual(
      new Set([`200 ${answers[0].text}`]),
    );
    expect(await workspace.all("receipt_list", { tool: "crm_update_client" })).toHaveLength(2);
  });
});

test("a handler is never started for a replay", async () => {
  const workspace = await server.workspace();
  await workspace.ok("lab_create_note", { title: "A" });
  const runs = countRuns("write");
  for (let call = 0; call < 3; call++) await workspace.ok("lab_create_note", { title: "B" }, keyed);
  expect(runs.count).toBe(1);
});
