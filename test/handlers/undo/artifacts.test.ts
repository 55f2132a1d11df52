import { describe, expect, test } from "vitest";
import { sampleFile } from "../../support/samples.ts";
import { useServer } from "../../support/server.ts";
import { partOf, undoingWorkspace } from "../../support/undo.ts";
import { create as createView, get as getView, regenerate } from "../views/support.ts";

const server = useServer();
const paragraph = (id) => ({ id, type: "paragraph", inlines: [{ text: id }] });

async function filing() {
  const workspace = await undoingWorkspace(server);
  const read = async ({ id }) => (await workspace.ok("artifact_get", { artifact_id: id })).artifact;
  const as = (call) => {
    const on = (tool) => (artifact, input) => call(tool, { artifact_id: artifact.id, ...input });
    const create = async (input) => (await call("artifact_create", input)).artifact;
    return {
      folder: (title, input) => create({ title, kind: "folder", ...input }),
      document: (title, input) =>
        create({
          title,
          kind: "block_document",
          canonical_payload: { blocks: [paragraph("first")] },
          ...input,
        }),
      adds: async (artifact, text) =>
        on("artifact_apply_operation")(artifact, {
          base_revision_id: (await read(artifact)).base_revision_id,
          operation: {
            type: "doc.insert_block",
            schema_version: 1,
            input: { block: paragraph(text), after_id: null },
          },
        }),
      sets: async (artifact, changes) =>
        on("artifact_metadata_update")(artifact, {
          expected_updated_at: (await read(artifact)).updated_at,
          ...changes,
        }),
      moves: (artifact, folder) =>
        on("artifact_move")(artifact, { destination_folder_id: folder?.id ?? null }),
      shares: on("artifact_share"),
      archives: on("artifact_archive"),
      restores: on("artifact_restore"),
    };
  };
  const text = async (artifact) => (await read(artifact)).canonical_payload.blocks.map(({ id }) => id);
  const states = (...all) => Promise.all(all.map(async (one) => (await read(one)).lifecycle_state));
  return { ...workspace, key: as(workspace.agent.ok), person: as(workspace.owner), read, text, states };
}

const sees = async (caller, { id }) =>
  (await caller.call("artifact_get", { artifact_id: id })).status === 200;

describe("content", () => {
  test("comes back as a new revision, and no revision is lost", async () => {
    const { key, person, undo, text, all } = await filing();
    const terms = await person.document("Terms");
    for (const word of ["zebra", "yak"]) await key.adds(terms, word);
    const { id } = await undo();
    expect(await text(terms)).toEqual(["first"]);
    const revisions = await all("artifact_revision_list", { artifact_id: terms.id });
    expect(revisions.map(({ summary }) => summary)).toContain("Undo: back to revision 1");
    expect(revisions.length).toBeGreaterThan(3);
    expect(await all("artifact_search", { query: "zebra" })).toEqual([]);

    await undo({ undo_id: id });
    expect(await text(terms)).toEqual(["yak", "zebra", "first"]);
  });

  test("stays once the owner has edited it, and the title still goes back", async () => {
    const { key, person, undo, text, read, all } = await filing();
    const terms = await person.document("Terms");
    await key.adds(terms, "theirs");
    await key.sets(terms, { title: "Mess" });
    await person.adds(terms, "mine");
    expect((await undo()).counts).toMatchObject({ reverted: 1, conflicts: 1 });
    expect([await text(terms), (await read(terms)).title]).toEqual([["mine", "theirs", "first"], "Terms"]);
    expect(await all("artifact_search", { query: "Terms" })).toHaveLength(1);
  });
});

describe("the archive", () => {
  test("takes what was created, except a folder in which the owner has put something", async () => {
    const { key, person, undo, states } = await filing();
    const [empty, used] = [await key.folder("Empty"), await key.folder("Used")];
    const draft = await key.document("Draft", { parent_folder_id: empty.id });
    await key.adds(draft, "more");
    const mine = await person.document("Mine", { parent_folder_id: used.id });
    const { id } = await undo();
    expect(await states(empty, draft, used, mine)).toEqual(["archived", "archived", "active", "active"]);

    await undo({ undo_id: id });
    expect(await states(empty, draft)).toEqual(["active", "active"]);
  });

  test("gives a folder back with what went in with it, and keeps what was there before", async () => {
    const { key, person, undo, states } = await filing();
    const folder = await person.folder("Folder");
    const inside = { parent_folder_id: folder.id };
    const [current, old] = [await person.document("Current", inside), await person.document("Old", inside)];
    await person.archives(old);
    await key.archives(folder);
    await undo();
    expect(await states(folder, current, old)).toEqual(["active", "active", "archived"]);
  });

  test("keeps a created Artifact when the folder that it was archived with is restored", async () => {
    const { key, person, undo, states } = await filing();
    const folder = await person.folder("Folder");
    const stray = await key.document("Stray", { parent_folder_id: folder.id });
    await person.archives(folder);
    await undo();
    await person.restores(folder);
    expect(await states(folder, stray)).toEqual(["active", "archived"]);
  });

  test("takes an upload with the file that was derived from it, and the card says just that", async () => {
    const { agent, propose, approve, all } = await filing();
    const { artifact_id } = await agent.upload("form.pdf", await sampleFile("form.pdf"));
    const operations = [{ page: 1, x: 10, y: 10, width: 100, height: 20, mode: "overlay", text: "Paid" }];
    await agent.ok("attachment_pdf_overlay", { attachment_id: artifact_id, operations });
    const card = await propose();
    expect(partOf(card, "What goes back")).toBe("Files: 2 archived");
    await approve(card);
    expect(await all("artifact_list")).toEqual([]);
  });

  test("takes a restored folder again", async () => {
    const { key, person, undo, states } = await filing();
    const folder = await person.folder("Folder");
    const inside = await person.document("Inside", { parent_folder_id: folder.id });
    await person.archives(folder);
    await key.restores(folder);
    await undo();
    expect(await states(folder, inside)).toEqual(["archived", "archived"]);
    await person.restores(folder);
    expect(await states(folder, inside)).toEqual(["active", "active"]);
  });
});

describe("an expiry", () => {
  const temporary = () => ({ expires_at: new Date(Date.now() + 3_600_000).toISOString() });

  test("comes back only if nobody has worked on the Artifact since", async () => {
    const { key, person, undo, read } = await filing();
    const [idle, used] = [
      await person.document("Idle", temporary()),
      await person.document("Used", temporary()),
    ];
    for (const artifact of [idle, used]) await key.sets(artifact, { expires_at: null });
    await person.adds(used, "mine");
    await undo();
    expect([(await read(idle)).expires_at, await read(used)]).toMatchObject([
      idle.expires_at,
      { expires_at: null, retention_class: "persistent" },
    ]);
  });

  test("of a restricted Artifact is in the feed of those who saw it, and of nobody else", async () => {
    const workspace = await filing();
    const colleague = await workspace.member();
    const { id } = await workspace.person.document("Secret", {
      ...temporary(),
      inheritance_mode: "restricted",
    });
    await server.sql("update artifacts_items set expires_at = now() where id = $1", id);
    await server.runJobs(workspace, "artifacts.expire");
    const feedOf = (caller) => caller.all("change_list", { record_id: id });
    expect(await feedOf(workspace)).toMatchObject([{ action: "deleted", before: null, record_name: null }]);
    expect(await feedOf(colleague)).toEqual([]);
  });
});

describe("a move", () => {
  test("goes back with the access that it changed", async () => {
    const { key, person, undo, read, member } = await filing();
    const colleague = await member();
    const vault = await person.folder("Vault", { inheritance_mode: "restricted" });
    const folder = await person.folder("Folder");
    const inside = await person.document("Inside", { parent_folder_id: folder.id });
    await key.moves(folder, vault);
    expect(await sees(colleague, inside)).toBe(false);
    await undo();
    expect([(await read(folder)).parent_folder_id, await sees(colleague, inside)]).toEqual([null, true]);
  });

  test("stays if it would put a folder inside itself", async () => {
    const { key, person, undo } = await filing();
    const outer = await person.folder("Outer");
    const inner = await person.folder("Inner", { parent_folder_id: outer.id });
    await key.moves(inner, null);
    await person.moves(outer, inner);
    expect((await undo()).conflicts).toMatchObject([
      { reason: "The folder that it was in is now inside it." },
    ]);
  });
});

describe("access", () => {
  test("that a key gave is taken away again", async () => {
    const { key, person, undo, member } = await filing();
    const [friend, stranger] = [await member(), await member()];
    const vault = await person.folder("Vault", { inheritance_mode: "restricted" });
    const inside = await person.document("Inside", { parent_folder_id: vault.id });
    await person.shares(vault, { add: [friend.email] });
    await key.shares(vault, { add: [stranger.email], remove: [friend.email] });
    await key.shares(vault, { inheritance_mode: "inherit" });
    await undo();
    expect([await sees(friend, inside), await sees(stranger, inside)]).toEqual([true, false]);
  });

  test("is not widened over what was written in private since", async () => {
    const { key, person, undo, member } = await filing();
    const colleague = await member();
    const folder = await person.folder("Folder");
    await key.shares(folder, { inheritance_mode: "restricted" });
    const secret = await person.document("Secret", { parent_folder_id: folder.id });
    const { conflicts } = await undo();
    expect(conflicts.map(({ reason }) => reason).join()).toContain("More people would see it");
    expect(await sees(colleague, secret)).toBe(false);
  });
});

test("a view's earlier version comes back as a new one", async () => {
  const workspace = await filing();
  const view = await createView(workspace, "project_status", { use_template: true });
  await workspace.ok("work_item_create", { title: "Paint the van" });
  expect((await regenerate(workspace.agent, view)).view.content).toContain("Paint the van");
  await workspace.undo();
  expect(await getView(workspace, view)).toMatchObject({ version: 3, content: view.content });
});
