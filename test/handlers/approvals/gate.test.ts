import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { DOORS } from "../../../runtime/contract/definitions.ts";
import { decideCard } from "../../../runtime/core/cards/decide.ts";
import { invoke } from "../../../runtime/core/invoke.ts";
import { proveAddress } from "../../../runtime/doors/sign-in/prove-address.ts";
import { memberCaller } from "../../../runtime/identity/authenticate.ts";
import { approve, approveDespiteWarning, press, settled } from "../../support/cards.ts";
import { consoleOf, plainBrowser } from "../../support/console.ts";
import { countRuns, holdFirstRun } from "../../support/probe.ts";
import { catalog } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({ work: true });

/** A member proposes, through a key, to rename a note or to mail it. */
async function proposed(kind = "rename") {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const { note } = await workspace.ok("lab_create_note", { title: "Old" });
  const input = {
    note_id: note.id,
    ...(kind === "rename" ? { title: "New" } : { to: "reader@example.com" }),
  };
  const propose = async (caller = member) => (await caller.ok(`lab_propose_note_${kind}`, input)).approval;
  const current = async () => (await workspace.ok("lab_get_note", { note_id: note.id })).note;
  return { workspace, member, note, input, propose, current, card: await propose() };
}

describe("an approved card", () => {
  test("runs its frozen input as its proposer, and keeps the result", async () => {
    const { workspace, member, input, card, current } = await proposed();
    const done = await approve(server, workspace, card);

    expect(done).toMatchObject({
      state: "executed",
      input,
      decided_by: workspace.email,
      result: { note: await current() },
    });
    expect(done.proposer).toMatchObject({ email: member.email, key_id: member.keyId, door: "api" });
    expect((await current()).title).toBe("New");
    expect(await workspace.all("receipt_list", { tool: card.tool })).toMatchObject([
      { outcome: "ok", key_id: member.keyId },
      { outcome: "approval_required", key_id: member.keyId },
    ]);
    expect(await workspace.all("receipt_list", { tool: "approval_decide" })).toMatchObject([
      { outcome: "ok", door: "console" },
    ]);
  });

  test.each(["rename", "mail"])("has one effect when owners approve it at once (%s)", async (kind) => {
    const { workspace, card } = await proposed(kind);
    const owners = [workspace, await workspace.member({ role: "owner" })];
    const runs = countRuns("execute");
    const answers = await Promise.all(
      [...owners, ...owners].map(({ email }) => press(server, workspace, card, "approve", { email })),
    );

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect([(await settled(workspace, card)).state, runs.count]).toEqual(["executed", 1]);
  });

  test("fails, and says why, if what it rests on has changed", async () => {
    const { workspace, note, card, current } = await proposed();
    await workspace.ok("lab_tag_note", { note_id: note.id, tag: "urgent" });
    const { state, error } = await approveDespiteWarning(server, workspace, card);
    expect([state, error.code, (await current()).title]).toEqual(["failed", "STATE_CONFLICT", "Old"]);
    expect(error.message).toContain(`The note's tags changed from "" to "urgent".`);
    expect(await workspace.all("receipt_list", { outcome: "failed" })).toMatchObject([{ tool: card.tool }]);
  });

  test("fails if it would no longer do what it shows, even where the handler named no such fact", async () => {
    const { workspace, note, card } = await proposed();
    await workspace.ok("lab_shout_note", { note_id: note.id });
    expect((await approveDespiteWarning(server, workspace, card)).error.message).toContain(
      "no longer do exactly what the card shows",
    );
  });

  test.each([
    [
      "a lower role",
      (w, m) => w.admin("workspace_member_set", { email: m.email, role: "viewer" }),
      "FORBIDDEN",
    ],
    [
      "a denied module",
      (w, m) => w.admin("workspace_member_set", { email: m.email, denied_modules: ["lab"] }),
      "FORBIDDEN",
    ],
    [
      "an expired key",
      (_, m) =>
        server.sql("update svc_api_keys set expires_at = now() - interval '1 second' where id = $1", m.keyId),
      "FORBIDDEN",
    ],
  ])("fails if its proposer has since got %s", async (_, change, code) => {
    const { workspace, member, card, current } = await proposed();
    await change(workspace, member);
    expect(await approveDespiteWarning(server, workspace, card)).toMatchObject({
      state: "failed",
      error: { code },
    });
    expect((await current()).title).toBe("Old");
  });

  test("that throws midway changes nothing", async () => {
    const { workspace, card, current } = await proposed();
    countRuns("execute", () => Promise.reject(new Error("Secret cause")));
    const { state, error } = await approve(server, workspace, card);
    expect([state, error.code, error.message.includes("Secret"), (await current()).title]).toEqual([
      "failed",
      "INTERNAL",
      false,
      "Old",
    ]);
  });
});

describe("an outward action", () => {
  test("is `executing` before it acts, and gets the card's id as its key", async () => {
    const { workspace, card, current } = await proposed("mail");
    const hold = holdFirstRun("execute");
    const page = await press(server, workspace, card, "approve");
    await hold.reached;
    expect((await workspace.ok("approval_get", { approval_id: card.id })).approval.state).toBe("executing");
    expect(page.html).toContain('http-equiv="refresh"');
    hold.release();
    expect([(await settled(workspace, card)).state, (await current()).tags]).toEqual([
      "executed",
      [`mailed as ${card.id}`],
    ]);
  });

  test("whose worker dies is `outcome_unknown`, and is not tried again", async () => {
    const { workspace, card, current } = await proposed("mail");
    const hold = holdFirstRun("execute");
    await press(server, workspace, card, "approve");
    await hold.reached;
    await server.services.queue.recoverAll();

    expect(await settled(workspace, card)).toMatchObject({
      state: "outcome_unknown",
      error: { message: expect.stringContaining("may or may not") },
    });
    hold.release();
    await expect.poll(() => server.logs.join(), { timeout: 30_000 }).toContain("StaleAttemptError");
    expect([hold.runs.count, (await current()).tags, (await settled(workspace, card)).state]).toEqual([
      1,
      [],
      "outcome_unknown",
    ]);
  });
});

describe("a card that is closed cannot be approved", () => {
  const expire = (card) =>
    server.sql("update svc_cards set expires_at = now() - interval '1 second' where id = $1", card.id);

  test.each([
    [
      "rejected",
      "Too soon",
      ({ workspace, card }) => press(server, workspace, card, "reject", { reason: "Too soon" }),
    ],
    [
      "withdrawn",
      null,
      ({ workspace, member, card }) => press(server, workspace, card, "withdraw", { email: member.email }),
    ],
    [
      "withdrawn",
      "Its key was revoked.",
      ({ workspace, member }) => workspace.admin("workspace_key_revoke", { id: member.keyId }),
    ],
    [
      "withdrawn",
      "Its member was deactivated.",
      ({ workspace, member }) =>
        workspace.admin("workspace_member_set", { email: member.email, status: "inactive" }),
    ],
    [
      "withdrawn",
      "It was filed before its member's address was proven.",
      async ({ workspace, member }) => {
        await server.sql(
          "insert into svc_accounts (email, only_workspace_id) values ($1, $2)",
          member.email,
          workspace.id,
        );
        await proveAddress(server.services.database, member.email);
      },
    ],
    ["expired", null, ({ card }) => expire(card)],
  ])("%s (%s)", async (state, reason, close) => {
    const scene = await proposed();
    const { workspace, card, propose, current } = scene;
    const another = await propose(workspace);
    await close(scene);

    const refused = await press(server, workspace, card, "approve");
    expect([refused.status, refused.text]).toEqual([
      409,
      expect.stringContaining(`This card is ${state} already.`),
    ]);
    expect(await workspace.all("approval_list", { state })).toMatchObject([{ id: card.id, state, reason }]);
    expect(await workspace.all("approval_list", { state: "pending" })).toMatchObject([{ id: another.id }]);
    expect([(await workspace.ok("business_pulse")).pulse.approvals, (await current()).title]).toEqual([
      { waiting: 1 },
      "Old",
    ]);
  });

  test("previewed", async () => {
    const { workspace, note } = await proposed();
    const { approval } = await workspace.ok("lab_propose_note_rename", {
      note_id: note.id,
      title: "Only looking",
    });
    expect([approval.state, (await press(server, workspace, approval, "approve")).status]).toEqual([
      "previewed",
      409,
    ]);
  });

  test("a job stores the expiry after seven days", async () => {
    const { workspace } = await proposed();
    const [{ days }] = await server.sql(
      "select round(extract(epoch from start_after - now()) / 86400)::int as days from svc_jobs.job where name = 'svc.expire_card' and data->>'workspaceId' = $1",
      workspace.id,
    );
    expect(days).toBe(7);
    await server.hurry(workspace, "svc.expire_card");
    await expect
      .poll(() => workspace.rows("svc_cards"), { timeout: 30_000 })
      .toMatchObject([{ state: "expired" }]);
  });
});

describe("only an owner's console session approves", () => {
  const stillPending = async ({ workspace, card }) =>
    expect((await settled(workspace, card)).state).toBe("pending");
  const decision = (card) => ({ approval_id: card.id, decision: "approved" });

  test("no other door has the entry, even for an owner with every scope", async () => {
    const scene = await proposed();
    const { workspace, card } = scene;
    expect((await workspace.call("approval_decide", decision(card))).status).toBe(404);
    for (const door of DOORS.filter((door) => door !== "console")) {
      const caller = await memberCaller(server.services.database, door, workspace.org, workspace.email);
      const call = {
        caller,
        tool: "approval_decide",
        requestId: randomUUID(),
        readInput: () => decision(card),
      };
      await expect(invoke(server.services, call), door).rejects.toMatchObject({ code: "NOT_FOUND" });
    }
    expect(JSON.stringify([catalog.openApi(), catalog.scopes])).not.toContain("approval_decide");
    await stillPending(scene);
  });

  test.each([
    ["another door", { door: "agent" }],
    ["a key", { key: { id: "k", scopes: [] } }],
    ["an admin", { member: { id: "m", role: "admin" } }],
    ["the operator", { member: undefined }],
  ])("a project's own tool that tries it for %s is refused by the runtime", async (_, difference) => {
    const scene = await proposed();
    const owner = await memberCaller(
      server.services.database,
      "console",
      scene.workspace.org,
      scene.workspace.email,
    );
    const attempt = server.services.database.transaction(scene.workspace.id, (session) =>
      decideCard({ ...owner, ...difference, session, enqueue() {} }, scene.card.id, "approved"),
    );
    await expect(attempt).rejects.toMatchObject({ code: "FORBIDDEN" });
    await stillPending(scene);
  });

  test("the page's form takes no token, no other role, no other workspace and no other site", async () => {
    const scene = await proposed();
    const { workspace, member, card } = scene;
    const fields = { _action: "approve", id: card.id };
    const owner = await consoleOf(server, workspace);

    const bearer = await plainBrowser(server.url).post(
      card.url,
      { ...fields, _csrf: await owner.csrf() },
      { authorization: `Bearer ${workspace.token}` },
    );
    const asCookie = await plainBrowser(server.url, new Map([["svc_session", workspace.token]])).post(
      card.url,
      fields,
    );
    expect([bearer.url, asCookie.url]).toEqual([
      expect.stringContaining("/app/sign-in"),
      expect.stringContaining("/app/sign-in"),
    ]);

    const admin = await workspace.member({ role: "admin" });
    const stranger = await server.workspace();
    const attempts = [
      await press(server, workspace, card, "approve", { email: member.email }),
      await press(server, workspace, card, "approve", { email: admin.email }),
      await (await consoleOf(server, stranger)).act(card.url, "approve", { id: card.id }),
      await (await consoleOf(server, stranger)).act("/approvals", "approve", { id: card.id }),
      await owner.post(card.url, fields),
      await owner.post(
        card.url,
        { ...fields, _csrf: await owner.csrf() },
        { origin: "https://elsewhere.example.com" },
      ),
    ];
    expect(attempts.map(({ status }) => status)).toEqual([403, 404, 404, 404, 403, 403]);
    await owner.open(`${card.url}?${new URLSearchParams({ ...fields, _csrf: await owner.csrf() })}`);
    await stillPending(scene);
  });
});

test("a card is shown to its proposer and to owners, on a key with its tool's scope and without a denied module", async () => {
  const { workspace, member, card } = await proposed();
  const sees = async (caller) => {
    const [one, listed] = [
      await caller.call("approval_get", { approval_id: card.id }),
      await caller.all("approval_list"),
    ];
    expect(listed.length).toBe(one.status === 200 ? 1 : 0);
    return one.status === 200;
  };
  const waitingFor = async (caller) => (await caller.ok("business_pulse")).pulse.approvals.waiting;
  const [admin, deniedOwner] = [
    await workspace.member({ role: "admin" }),
    await workspace.member({ role: "owner", denied_modules: ["lab"] }),
  ];
  const callers = [
    member,
    workspace,
    await workspace.key({ scopes: ["lab.notes.write"] }),
    await workspace.key({ scopes: ["lab.notes.read"] }),
    admin,
    deniedOwner,
  ];

  expect(await Promise.all(callers.map(sees))).toEqual([true, true, true, false, false, false]);
  expect(await Promise.all([member, workspace, admin, deniedOwner].map(waitingFor))).toEqual([1, 1, 0, 0]);
  expect((await press(server, workspace, card, "approve", { email: deniedOwner.email })).status).toBe(404);

  const replay = (caller) => caller.call("approval_get", { approval_id: card.id }, { idempotencyKey: "k" });
  expect([(await replay(workspace)).status, (await replay(callers[3])).status]).toEqual([200, 404]);
});
