import { describe, expect, test } from "vitest";
import { SPACES } from "../../../handlers/brief/spaces.ts";
import { approve, approveDespiteWarning, approveUnchecked, settled } from "../../support/cards.ts";
import { consoleOf } from "../../support/console.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({ work: true });
const edit = (section, replacementMarkdown, rest) => ({ edits: [{ section, replacementMarkdown }], ...rest });
const propose = async (caller, input) => (await caller.ok("brief_propose_edit", input)).approval;
const read = async (caller, input) => (await caller.ok("brief_get", input)).brief;

test("each of the eight spaces starts empty, and has a page", async () => {
  const workspace = await server.workspace();
  const owner = await consoleOf(server, workspace);
  const citations = { ontologyObjectIds: [], svcMemoryIds: [] };
  expect(Object.keys(SPACES)).toHaveLength(8);
  for (const space of Object.keys(SPACES)) {
    const { editor_path, ...brief } = await read(workspace, { space });
    expect(brief).toEqual({ space, always: "", detail: "", citations, verified_at: null, version: 0 });
    expect((await owner.open(editor_path)).status).toBe(200);
  }
  expect((await read(workspace)).space).toBe("business");
});

test("a proposal changes nothing until it is approved, and then only what it names", async () => {
  const workspace = await server.workspace();
  const first = await propose(workspace, edit("always", "Be kind.", { citations: { svcMemoryIds: ["m1"] } }));
  expect((await read(workspace)).version).toBe(0);
  await approve(server, workspace, first);
  const { result } = await approve(
    server,
    workspace,
    await propose(workspace, edit("detail", "Much more.", { citations: { ontologyObjectIds: ["o1"] } })),
  );

  const citations = { ontologyObjectIds: ["o1"], svcMemoryIds: ["m1"] };
  expect(await read(workspace)).toMatchObject({
    always: "Be kind.",
    detail: "Much more.",
    citations,
    version: 2,
    verified_at: expect.any(String),
  });
  expect(await read(workspace)).toMatchObject(result.brief);
  expect(await read(workspace, { version: 1 })).toMatchObject({ always: "Be kind.", detail: "" });
  expect((await workspace.call("brief_get", { version: 3 })).status).toBe(404);
  expect((await read(workspace, { space: "ops" })).version).toBe(0);
});

test("of cards on one version that are approved together, one wins and the rest fail", async () => {
  const workspace = await server.workspace();
  const cards = await Promise.all(["a", "b", "c"].map((text) => propose(workspace, edit("always", text))));
  const late = await propose(workspace, edit("detail", "d"));
  const done = await Promise.all(cards.map((card) => approveUnchecked(server, workspace, card)));

  expect(done.map(({ state }) => state).sort()).toEqual(["executed", "failed", "failed"]);
  expect(await read(workspace)).toMatchObject({
    version: 1,
    always: done.find(({ result }) => result).input.edits[0].replacementMarkdown,
  });
  expect((await approveDespiteWarning(server, workspace, late)).error.message).toContain(
    "The Brief's version changed from 0 to 1.",
  );
});

test.each([
  [edit("always", "x", { base_version: 3 }), "REVISION_CONFLICT"],
  [{ edits: [...edit("always", "x").edits, ...edit("always", "y").edits] }, "INVALID_FIELD"],
  [edit("always", "x".repeat(200_001)), "INVALID_FIELD"],
])("an edit that cannot stand files no card (%#)", async (input, code) => {
  const workspace = await server.workspace();
  expect((await workspace.call("brief_propose_edit", input)).error.code).toBe(code);
  expect(await workspace.all("approval_list")).toEqual([]);
});

test("a 50,000-character Brief is read whole, keeps its tail through an edit, and its card shows what would go", async () => {
  const workspace = await server.workspace();
  const long = `${Array.from({ length: 2000 }, (_, index) => `Rule ${index} holds for all.\n`).join("")}The very end.`;
  await approve(server, workspace, await propose(workspace, edit("detail", long)));
  const { brief, continuation } = await workspace.ok("brief_get");
  expect([long.length > 48_000, "detail" in brief, brief.always]).toEqual([true, false, ""]);

  const { detail, version } = (await workspace.whole(continuation)).brief;
  const owner = await consoleOf(server, workspace);
  const careless = await owner.open((await propose(workspace, edit("detail", detail.slice(0, 9000)))).url);
  expect(careless.html).toMatch(/<del>[^<]*The very end\.<\/del>/);

  const card = await propose(
    workspace,
    edit("detail", detail.replace("Rule 7 holds", "Rule 7 fails"), { base_version: version }),
  );
  const { html, text } = await owner.open(card.url);
  expect(html).toContain("Rule 7 <del>holds</del><ins>fails</ins> for all.");
  expect(text).toMatch(/Deletes 5 characters, adds 5\..*characters unchanged/);
  await approve(server, workspace, card);
  expect((await workspace.whole((await workspace.ok("brief_get")).continuation)).brief.detail).toBe(
    long.replace("Rule 7 holds", "Rule 7 fails"),
  );
});

test("a key that may only propose learns none of the Brief's text from its card", async () => {
  const workspace = await server.workspace();
  for (const section of ["always", "detail"])
    await approve(server, workspace, await propose(workspace, edit(section, "Confidential")));
  const key = await workspace.key({ scopes: ["files.records.write"] });
  const card = await propose(key, edit("always", "Public"));
  await approve(server, workspace, card);
  const seen = [
    await settled(key, card),
    (await key.ok("approval_list", { detail: true, limit: 1 })).approvals[0],
  ];
  expect(seen).toMatchObject([{ state: "executed" }, { id: card.id }]);
  expect(JSON.stringify(seen)).not.toContain("Confidential");
});

test("a denied module takes its space with it, and that space's cards", async () => {
  const workspace = await server.workspace();
  const [viewer, owner] = [
    await workspace.member({ role: "viewer" }),
    await workspace.member({ role: "owner" }),
  ];
  const card = await propose(workspace, edit("always", "Margins are thin.", { space: "finance" }));
  const replay = () => owner.call("brief_get", { space: "finance" }, { idempotencyKey: "k" });
  expect((await replay()).status).toBe(200);
  await workspace.admin("workspace_member_set", { email: owner.email, denied_modules: ["finance"] });

  const answers = [
    await viewer.call("brief_get", { space: "finance" }),
    await replay(),
    await owner.call("brief_propose_edit", edit("always", "x", { space: "finance" })),
    await owner.call("approval_get", { approval_id: card.id }),
    await viewer.call("brief_get", { space: "legal" }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 404, 200]);
  expect((await (await consoleOf(server, workspace, viewer.email)).open("/brief")).text).not.toContain(
    "Finance",
  );
});

describe("the editor", () => {
  const typed = {
    base_version: "0",
    always: "\r\nFirst\r\n</textarea>",
    detail: "",
    ontologyObjectIds: " o1 \r\n\r\no2",
  };

  test("saves an owner's text exactly, and keeps it on the page if someone else saved first", async () => {
    const workspace = await server.workspace();
    const owner = await consoleOf(server, workspace);
    expect((await owner.act("/brief/ops", "save", typed)).text).toContain("Saved as version 1.");
    expect(await read(workspace, { space: "ops" })).toMatchObject({
      always: "\nFirst\n</textarea>",
      citations: { ontologyObjectIds: ["o1", "o2"] },
    });

    const late = await owner.act("/brief/ops", "save", { ...typed, always: "An hour's work" });
    expect([late.status, late.text]).toEqual([
      409,
      expect.stringMatching(/Someone changed the Brief.*An hour's work.*First <\/textarea>/),
    ]);
    expect((await read(workspace, { space: "ops" })).version).toBe(1);
  });

  test("makes no version of an unchanged text, through any door, so waiting cards stay good", async () => {
    const workspace = await server.workspace();
    const stored = edit("always", "One\r\nTwo", { citations: { svcMemoryIds: [" m1"] } });
    await approve(server, workspace, await propose(workspace, stored));
    const [same, waiting] = [
      await propose(workspace, stored),
      await propose(workspace, edit("detail", "New")),
    ];
    const untouched = { base_version: "1", always: "One\r\nTwo", svcMemoryIds: " m1" };
    for (const { email } of [workspace, await workspace.member({ role: "admin" })]) {
      const { text } = await (await consoleOf(server, workspace, email)).act("/brief", "save", untouched);
      expect(text).toContain("Nothing was changed");
    }
    expect((await approve(server, workspace, same)).result.brief.version).toBe(1);
    expect((await approve(server, workspace, waiting)).result.brief.version).toBe(2);
    expect(await workspace.all("approval_list")).toHaveLength(3);
  });

  test("has a history of every version with its difference, from which one is restored", async () => {
    const workspace = await server.workspace();
    const owner = await consoleOf(server, workspace);
    for (let version = 1; version <= 12; version++) {
      const cited = version > 1 ? "o1" : "";
      const fields = {
        base_version: version - 1,
        always: `Pay within ${version} days`,
        ontologyObjectIds: cited,
      };
      await owner.act("/brief/ops", "save", fields);
    }
    const first = await owner.open("/brief/ops/history");
    const second = await owner.open(/href="([^"]+)" rel="next"/.exec(first.html)[1]);
    expect((first.html + second.html).match(/<h2>Version/g)).toHaveLength(12);
    expect(second.html).toContain("Pay within <del>1</del><ins>2</ins> days");

    const restore = (base_version) => owner.act(second.url, "restore", { version: 1, base_version });
    expect([(await restore(11)).status, (await restore(12)).status]).toEqual([409, 200]);
    expect(await read(workspace, { space: "ops" })).toMatchObject({
      version: 13,
      always: "Pay within 1 days",
      citations: { ontologyObjectIds: [] },
    });
  });

  test("files a card for an admin, and is read-only for a member", async () => {
    const workspace = await server.workspace();
    const [admin, member] = await Promise.all(
      ["admin", "member"].map(async (role) =>
        consoleOf(server, workspace, (await workspace.member({ role })).email),
      ),
    );
    expect((await admin.act("/brief", "save", typed)).url).toMatch(/\/approvals\/[\w-]+$/);
    expect([
      (await member.open("/brief")).html.includes("<textarea"),
      (await member.act("/brief", "save", typed)).status,
    ]).toEqual([false, 403]);
    expect([(await read(workspace)).version, (await workspace.all("approval_list")).length]).toEqual([0, 1]);
  });
});
