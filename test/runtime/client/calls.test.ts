import { describe, expect, test } from "vitest";
import { createClient, isSvcError, routes } from "../../fixture/generated/client.ts";
import { apiTools } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const HUGE = 'é😀"\n'.repeat(8000);

/** A client in a new workspace. `through` stands between it and the server. */
async function connected(through = (request) => fetch(request)) {
  const workspace = await server.workspace();
  const sent = [];
  const svc = createClient({
    url: server.url,
    token: workspace.token,
    retryDelayMs: 1,
    fetch(request) {
      sent.push({ path: new URL(request.url).pathname, key: request.headers.get("idempotency-key") });
      return through(request, sent);
    },
  });
  return { svc, sent, workspace };
}

async function collect(iterator) {
  const items = [];
  for await (const item of iterator) items.push(item);
  return items;
}

test("a project's client has a method for each of its tools and each built-in one, and no other", () => {
  const expected = [...apiTools.map(({ name }) => name), "getHealth", "getOpenApi", "getScopes"];
  expect(Object.keys(createClient({ url: server.url })).sort()).toEqual(expected.sort());
  for (const { name, effect } of apiTools) expect(routes[name].writes ?? false, name).toBe(effect !== "read");
});

test("the public routes need no token, and the URL may end in a slash or in /v1", async () => {
  for (const end of ["", "/", "/v1", "/v1/"])
    expect(await createClient({ url: server.url + end }).getHealth()).toEqual({ status: "ok" });
});

test("a result and a card differ in status", async () => {
  const { svc } = await connected();
  const { status, data } = await svc.lab_create_note({ title: "Plan" });
  expect([status, data.note.title]).toEqual(["ok", "Plan"]);
  expect(await svc.lab_propose_note_mail({ note_id: data.note.id, to: "a@example.com" })).toMatchObject({
    status: "approval_required",
    data: { approval: { state: "pending" } },
  });
});

describe("a bound route", () => {
  test("takes its path and its body from one input", async () => {
    const { svc } = await connected();
    const note_id = (await svc.lab_create_note({ title: "Plan" })).data.note.id;
    expect(await svc.lab_tag_note({ note_id, tag: "urgent" })).toEqual({ tags: ["urgent"] });
    expect(await svc.lab_note_title({ note_id })).toEqual({ title: "Plan" });
  });

  test("is never left by way of an odd id", async () => {
    const { svc, sent } = await connected();
    for (const note_id of ["", ".", "..", undefined])
      await expect(svc.lab_note_title({ note_id })).rejects.toMatchObject({ code: "INVALID_FIELD" });
    await expect(svc.lab_note_title({ note_id: "../health?x" })).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect(sent.map(({ path }) => path)).toEqual(["/v1/notes/..%2Fhealth%3Fx"]);
  });

  test("does not drop a field that a GET cannot carry", async () => {
    const { svc } = await connected();
    await expect(svc.lab_note_title({ note_id: "a", limit: 1 })).rejects.toMatchObject({
      code: "UNKNOWN_FIELD",
    });
  });
});

describe("errors", () => {
  test("have the code, the status, the message and the id on the receipt", async () => {
    const { svc } = await connected();
    const error = await svc.lab_create_note({ title: "rejected" }).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "NOTE_REJECTED", status: 422, message: "Choose another title." });
    expect([isSvcError(error), isSvcError(error, "NOTE_REJECTED"), isSvcError(error, "NOT_FOUND")]).toEqual([
      true,
      true,
      false,
    ]);
    expect(isSvcError(new Error("other"))).toBe(false);
    const { data } = await svc.receipt_list({ request_id: error.requestId });
    expect(data.receipts).toMatchObject([{ tool: "lab_create_note" }]);
  });

  test("are returned by `attempt`", async () => {
    const { svc } = await connected();
    expect(await svc.lab_get_note.attempt({ note_id: "none" })).toMatchObject({
      error: { code: "NOT_FOUND" },
    });
    expect(await svc.whoami.attempt()).toMatchObject({ answer: { status: "ok" } });
  });

  test("name a NaN, which JSON would send as null", async () => {
    const { svc, sent } = await connected();
    const call = svc.lab_create_note({ title: "a", extra: { totals: [1, Number.NaN] } });
    await expect(call).rejects.toThrow("extra.totals[1] must be a finite number.");
    expect(sent).toEqual([]);
  });
});

describe("the Idempotency-Key", () => {
  test("is new for each write and proposal, and absent from reads", async () => {
    const { svc, sent } = await connected();
    const { data } = await svc.lab_create_note({ title: "a" });
    await svc.lab_create_note({ title: "a" });
    await svc.lab_propose_note_rename({ note_id: data.note.id, title: "b" });
    expect((await svc.lab_list_notes()).data.notes).toHaveLength(2);
    expect(sent.map(({ key }) => key?.length)).toEqual([32, 32, 32, undefined]);
    expect(new Set(sent.map(({ key }) => key)).size).toBe(4);
  });

  test("can be the caller's own", async () => {
    const { svc } = await connected();
    const create = (title) => svc.lab_create_note({ title }, { idempotencyKey: "order 17" });
    expect(await create("a")).toEqual(await create("a"));
    await expect(create("b")).rejects.toMatchObject({ code: "IDEMPOTENCY_CONFLICT" });
  });

  test("makes one effect of a write whose answers were lost", async () => {
    const { svc, sent, workspace } = await connected(async (request, { length }) => {
      const response = await fetch(request);
      if (length < 3) throw new TypeError("fetch failed");
      return response;
    });
    await svc.lab_create_note({ title: "once" });
    expect(sent).toHaveLength(3);
    expect(await workspace.all("lab_list_notes")).toHaveLength(1);
  });
});

describe("lists", () => {
  test("yield each row once, keep the filter, and fetch a page only when it is needed", async () => {
    const { svc, sent } = await connected();
    for (const [index, name] of [..."abcdef"].entries())
      await svc.crm_create_client({ name, status: index === 4 ? "archived" : "active" });
    const input = { status: "active", limit: 2 };
    expect((await collect(svc.crm_list_clients.rows(input))).map(({ name }) => name)).toEqual([..."abcdf"]);
    const pages = await collect(svc.crm_list_clients.pages(input));
    expect(pages.map(({ data }) => data.clients.length)).toEqual([2, 2, 1]);

    sent.length = 0;
    for await (const _ of svc.crm_list_clients.rows(input)) break;
    expect(sent).toHaveLength(1);
  });

  test("keep their fields on every page, and in a row that was cut", async () => {
    const { svc } = await connected();
    const titles = ["first", HUGE, "last"];
    for (const title of titles) await svc.lab_create_note({ title });
    expect(await collect(svc.lab_list_notes.rows({ fields: ["title"] }))).toEqual(
      titles.toReversed().map((title) => ({ id: expect.any(String), title })),
    );
  });

  test("yield a huge row whole, between its neighbours", async () => {
    const { svc } = await connected();
    const titles = ["first", HUGE, "last"];
    for (const title of titles) await svc.lab_create_note({ title });
    expect((await collect(svc.lab_list_notes.rows())).map(({ title }) => title)).toEqual(titles.toReversed());
    // Only rows are missing from the second page, and nothing from the third.
    const pages = await collect(svc.lab_list_notes.pages());
    expect(pages.map(({ meta }) => meta.truncated)).toEqual([true, true, false]);
    const single = await collect(svc.lab_list_notes.pages({ limit: 1 }));
    expect(single.map(({ meta }) => meta.truncated)).toEqual([false, false, false]);
  });
});

describe("a cut answer", () => {
  test("is read whole, also after a write with the caller's key", async () => {
    const { svc } = await connected();
    const { data, meta } = await svc.lab_create_note({ title: HUGE }, { idempotencyKey: "k" });
    expect(data.note.title).toBe(HUGE);
    expect([data.continuation, data.receipt.tool, meta.truncated]).toEqual([
      undefined,
      "lab_create_note",
      false,
    ]);
  });

  test("stays cut on request", async () => {
    const { svc, sent } = await connected();
    const answer = await svc.lab_create_note({ title: HUGE }, { whole: false });
    expect(answer).toMatchObject({ data: { continuation: expect.any(String) }, meta: { truncated: true } });
    expect(sent).toHaveLength(1);
  });

  test("is kept when the rest cannot be read, so the write does not look refused", async () => {
    const { svc } = await connected((request) =>
      request.url.endsWith("result_read") ? Promise.reject(new TypeError("fetch failed")) : fetch(request),
    );
    await expect(svc.lab_create_note({ title: HUGE })).rejects.toMatchObject({
      code: "CONTINUATION_FAILED",
      cause: { code: "CONNECTION_FAILED" },
      clamped: { data: { note: { id: expect.any(String) } } },
    });
  });
});
