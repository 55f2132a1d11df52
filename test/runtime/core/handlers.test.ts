import { describe, expect, test } from "vitest";
import { operate } from "../../../runtime/doors/operator/operate.ts";
import { businessRows } from "../../support/business-rows.ts";
import { callInConsole } from "../../support/console.ts";
import { countRuns, holdFirstRun } from "../../support/probe.ts";
import { send, useServer } from "../../support/server.ts";

const server = useServer();

async function withNote(title = "a") {
  const workspace = await server.workspace();
  const { note, receipt } = await workspace.ok("lab_create_note", { title });
  return { workspace, note, receipt, note_id: note.id };
}

describe("a plain write", () => {
  test("commits its event with its effect", async () => {
    const { workspace, note, receipt } = await withNote();
    expect(await workspace.rows("svc_outbox")).toMatchObject([
      { event: "note.created", data: { id: note.id }, receipt_id: receipt.id },
    ]);
  });

  test("that throws keeps neither, and answers with its own project's error", async () => {
    const workspace = await server.workspace();
    const before = await businessRows(server, workspace);
    const { status, error } = await workspace.call("lab_create_note", { title: "rejected" });
    expect([status, error]).toEqual([422, { code: "NOTE_REJECTED", message: "Choose another title." }]);
    expect(await businessRows(server, workspace)).toEqual(before);
  });
});

test("a staged write holds no transaction while it prepares, and checks the state again", async () => {
  const { workspace, note_id } = await withNote();
  const hold = holdFirstRun("prepare");
  const pending = workspace.call("lab_shout_note", { note_id });
  await hold.reached;
  await workspace.ok("lab_tag_note", { note_id, tag: "meanwhile" });
  hold.release();

  expect((await pending).error.code).toBe("REVISION_CONFLICT");
  expect((await workspace.ok("lab_note_title", { note_id })).title).toBe("a");
});

describe("a proposal", () => {
  test("files a pending card with its frozen input, and executes nothing", async () => {
    const { workspace, note, note_id } = await withNote();
    const executed = countRuns("execute");
    const input = { note_id, to: "reader@example.com" };
    const { status, body, data } = await workspace.call("lab_propose_note_mail", input);

    expect([status, body.status, executed.count]).toEqual([202, "approval_required", 0]);
    const { id, expires_at } = data.approval;
    const summary = "Mail a to reader@example.com";
    expect(data.approval).toEqual({
      id,
      tool: "lab_propose_note_mail",
      state: "pending",
      summary,
      url: `${server.url}/app/${workspace.org}/approvals/${id}`,
      expires_at,
    });
    expect(Math.round((Date.parse(expires_at) - Date.parse(data.receipt.at)) / 3_600_000)).toBe(7 * 24);
    expect(await workspace.rows("svc_cards")).toMatchObject([
      {
        id,
        input,
        recipients: [input.to],
        rests_on: { "The note's title": "a" },
        key_id: workspace.keyId,
        receipt_id: data.receipt.id,
      },
    ]);
    expect((await workspace.ok("lab_get_note", { note_id })).note).toEqual(note);
    expect(await workspace.all("receipt_list", { outcome: "approval_required" })).toMatchObject([
      { id: data.receipt.id },
    ]);
  });

  test("answers briefly however long its input is", async () => {
    const { workspace, note_id } = await withNote();
    const title = "😀".repeat(50_000);
    const { text, data } = await workspace.call("lab_propose_note_rename", { note_id, title });
    expect([text.length < 2000, data.approval.summary.isWellFormed()]).toEqual([true, true]);
    expect(await workspace.rows("svc_cards")).toMatchObject([{ input: { title } }]);
  });
});

describe("doors", () => {
  test("a console-only entry has roles and a receipt, and no other door reaches it", async () => {
    const { workspace, note_id } = await withNote();
    const admin = await workspace.member({ role: "admin" });
    await expect(
      callInConsole(server, workspace, admin.email, "lab_remove_note", { note_id }),
    ).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
    await expect(workspace.admin("lab_remove_note", { note_id })).rejects.toMatchObject({
      code: "NOT_FOUND",
    });
    expect((await workspace.call("lab_remove_not", { note_id })).error.message).not.toContain(
      "lab_remove_note",
    );

    await callInConsole(server, workspace, workspace.email, "lab_remove_note", { note_id });
    expect(await workspace.rows("lab_notes")).toEqual([]);
    expect(await workspace.all("receipt_list", { door: "console" })).toMatchObject([
      { outcome: "ok", key_id: null },
      { outcome: "refused" },
    ]);
  });

  test("the operator reaches only its own entries", async () => {
    const { org } = await server.workspace();
    await expect(
      operate(server.services, { target: { org }, tool: "crm_list_clients", input: {} }),
    ).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("the console is not clamped", async () => {
    const { workspace, note_id } = await withNote("x".repeat(30_000));
    expect(
      (await callInConsole(server, workspace, workspace.email, "lab_get_note", { note_id })).note.title,
    ).toHaveLength(30_000);
  });
});

describe("a bound route", () => {
  test("answers the bare output with its own status, and replays it", async () => {
    const { workspace, note_id } = await withNote();
    const tag = () => workspace.call("lab_tag_note", { note_id, tag: "once" }, { idempotencyKey: "k" });
    for (const { status, body } of [await tag(), await tag()])
      expect([status, body]).toEqual([202, { tags: ["once"] }]);
  });

  test("is the tool's only route, and its path is the only source of its parameters", async () => {
    const { workspace, note_id } = await withNote();
    const post = (path) =>
      send(server.url + path, {
        method: "POST",
        headers: { authorization: `Bearer ${workspace.token}` },
        body: JSON.stringify({ note_id, tag: "x" }),
      });
    expect((await post("/v1/tools/lab_tag_note")).status).toBe(404);
    expect((await post(`/v1/notes/${note_id}/tags`)).error.code).toBe("UNKNOWN_FIELD");
    expect((await workspace.call("lab_note_title", { note_id: "\0" })).error.code).toBe("INVALID_FIELD");
  });
});

describe("a handler's mistake", () => {
  test("of forgetting its `where` shows no other workspace's rows", async () => {
    await withNote("theirs");
    const { workspace } = await withNote("ours");
    expect((await workspace.ok("lab_misbehave", { mistake: "forget_where" })).titles).toEqual(["ours"]);
  });

  test.each([
    ["write", "SQLSTATE 25006"],
    ["bad_query", "SQLSTATE 22P02"],
    ["throw", "Secret cause"],
    ["throw_text", "Secret cause"],
    ["unknown_code", "Secret cause"],
  ])("%s is a 500 whose cause goes only to the log", async (mistake, cause) => {
    const { workspace } = await withNote();
    const { status, error, headers } = await workspace.call("lab_misbehave", {
      mistake,
      text: workspace.token,
    });

    expect([status, error.code]).toEqual([500, "INTERNAL"]);
    expect(error.message).not.toMatch(/Secret|SQL/);
    const lines = server.logs
      .filter((line) => line.includes(headers.get("x-svc-request-id")))
      .map((line) => JSON.parse(line));
    expect(lines).toMatchObject([
      { level: "error", err: { message: expect.stringContaining(cause) } },
      { level: "info", status: 500 },
    ]);
    expect(server.logs.join()).not.toContain(workspace.token.slice(-64));
    expect(await workspace.rows("lab_notes")).toHaveLength(1);
  });
});
