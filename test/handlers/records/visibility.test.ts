import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { inputOf } from "../../support/examples.ts";
import { apiTools } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";
import { pluck, refusal } from "../support.ts";

const server = useServer();
const objectTypeKey = "equipment";

let workspace;
let admin;
beforeEach(async () => {
  workspace = await server.workspace();
  admin = await workspace.member({ role: "admin" });
});

const define = (key, visible_to) =>
  workspace.ok("object_type_create", {
    key,
    name: key,
    visible_to,
    properties: [{ key: "name", type: "text" }],
  });
const hide = () => workspace.ok("object_type_update", { objectTypeKey, visible_to: [] });

test.each(apiTools.filter(({ module }) => module === "records"))(
  "$name does not replay an answer about a type that has since been hidden",
  async ({ name, examples }) => {
    if (name === "object_type_list") await define(objectTypeKey);
    const input = await inputOf(examples[0], workspace);
    // A replay's link is signed anew, so the two answers are the same bytes only while the clock stands still.
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const call = () => admin.call(name, input, { idempotencyKey: "once" });
    const { status, text } = await call();
    expect([status, (await call()).text]).toEqual([200, text]);
    await hide();
    await refusal(call(), "NOT_FOUND");
  },
);

test.each(apiTools.filter(({ input }) => input.required?.includes("objectTypeKey")))(
  "$name answers for a hidden type as for one that does not exist",
  async ({ name, examples }) => {
    const input = await inputOf(examples[0], workspace);
    await hide();
    const absent = await refusal((await server.workspace()).call(name, input), "NOT_FOUND");
    expect(await refusal(admin.call(name, input), "NOT_FOUND")).toBe(absent);
    expect((await workspace.call(name, input)).status).toBe(200);
  },
);

test("each role lists the types that name it, and an owner all", async () => {
  await define("c_everyone");
  await define("b_viewers", ["viewer"]);
  await define("a_owners", []);
  const keys = async (caller) => pluck(await caller.all("object_type_list", { limit: 1 }), "key");
  expect(await keys(workspace)).toEqual(["a_owners", "b_viewers", "c_everyone"]);
  expect(await keys(await workspace.member({ role: "viewer" }))).toEqual(["b_viewers", "c_everyone"]);
  expect(await keys(admin)).toEqual(["c_everyone"]);
});

test("a hidden record cannot be reached through a visible type", async () => {
  await define("secret", []);
  await define(objectTypeKey);
  const { record } = await workspace.ok("record_create", { objectTypeKey: "secret" });
  for (const tool of ["record_get", "record_update"])
    await refusal(admin.call(tool, { objectTypeKey, recordId: record.id }), "NOT_FOUND");
});

test("a continuation ends when its type is hidden", async () => {
  await define(objectTypeKey);
  await workspace.ok("record_create", { objectTypeKey, properties: { name: "x".repeat(20_000) } });
  const { continuation } = await admin.ok("records_list", { objectTypeKey });
  expect((await admin.call("result_read", { continuation })).status).toBe(200);
  await hide();
  await refusal(admin.call("result_read", { continuation }), "NOT_FOUND");
});

test("an admin cannot hide a type from admins", async () => {
  await define(objectTypeKey);
  await refusal(admin.call("object_type_update", { objectTypeKey, visible_to: ["member"] }), "INVALID_FIELD");
  await refusal(
    admin.call("object_type_create", { key: "mine", name: "Mine", visible_to: [] }),
    "INVALID_FIELD",
  );
});

test("no scope under files. writes a record or a type", () => {
  const writeScopes = apiTools.filter(({ module, effect }) => module === "records" && effect === "write");
  expect(new Set(pluck(writeScopes, "scope"))).toEqual(
    new Set(["records.object_types.write", "records.records.write"]),
  );
});
