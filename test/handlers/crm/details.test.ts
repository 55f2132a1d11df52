import { describe, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";

const server = useServer();

describe.each([
  ["client", "crm_create_client", "crm_update_client", "clientId"],
  ["deal", "crm_create_deal", "crm_update_deal", "dealId"],
  ["lead", "lead_factory_create_lead", "lead_factory_update_lead", "lead_id"],
  ["prospect", "prospect_create", "prospect_update", "prospect_id"],
])("a %s's details", (noun, create, update, idField) => {
  async function recordWith(details) {
    const workspace = await server.workspace();
    const { id } = (await workspace.ok(create, { name: "Bakery", details }))[noun];
    const call = (input) => workspace.call(update, { [idField]: id, ...input });
    return { call, change: async (input) => (await call(input)).data[noun].details };
  }

  test("change by key, and null removes one or all", async () => {
    const kept = { email: "a@example.com", unset: null, address: { floor: null } };
    const { change } = await recordWith({ ...kept, fax: "1", tags: ["a"] });
    const merged = { ...kept, phone: "2", tags: [null], '"{odd, key}': "null" };
    expect(
      await change({ details: { phone: "2", fax: null, never: null, tags: [null], '"{odd, key}': "null" } }),
    ).toEqual(merged);
    expect(await change({ details: {} })).toEqual(merged);
    expect(await change({ name: "Renamed" })).toEqual(merged);
    expect(await change({ details: null })).toEqual({});
  });

  test("keep the key of each of twenty callers", async () => {
    const { change } = await recordWith({});
    const added = Array.from({ length: 20 }, (_, index) => [`key ${index}`, index]);
    await Promise.all(added.map(([key, value]) => change({ details: { [key]: value } })));
    expect(await change({ details: {} })).toEqual(Object.fromEntries(added));
  });

  test.runIf(noun === "client")("cannot grow past what one request may carry", async () => {
    const large = "x".repeat(2.1 * 2 ** 20);
    const { call, change } = await recordWith({ first: large });
    expect((await call({ details: { second: large } })).error.code).toBe("PAYLOAD_TOO_LARGE");
    expect(await change({ details: { first: null } })).toEqual({});
  });
});
