import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { approve, approveDespiteWarning } from "../../support/cards.ts";
import { useServer } from "../../support/server.ts";
import { download } from "../../support/uploads.ts";

const server = useServer({ work: true });

const create = async (caller, title, input) =>
  (await caller.ok("artifact_create", { title, kind: "folder", ...input })).artifact;
const inside = ({ id }) => ({ parent_folder_id: id });
const titles = async (caller, filter) =>
  (await caller.all("artifact_list", filter)).map(({ title }) => title).sort();
const paragraph = (id, text = "Text") => ({ id, type: "paragraph", inlines: [{ text, marks: {} }] });
const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();

test.each([
  [{ kind: "folder", canonical_payload: {} }, "INVALID_FIELD", "canonical_payload"],
  [{ payload_schema: "svc.workbook.v1" }, "INVALID_FIELD", "svc.block-document.v1"],
  [{ payload_schema_version: 2 }, "INVALID_FIELD", "payload_schema_version"],
  [{ canonical_payload: { sheets: [] } }, "UNKNOWN_FIELD", "canonical_payload.sheets"],
  [{ canonical_payload: { blocks: [{ ...paragraph("a"), level: 1 }] } }, "UNKNOWN_FIELD", "blocks[0].level"],
  [{ canonical_payload: { blocks: [paragraph("a"), paragraph("a")] } }, "INVALID_FIELD", "blocks[1].id"],
  [
    { canonical_payload: { blocks: [{ id: "a", type: "table", columns: ["A"], rows: [[1, 2]] }] } },
    "INVALID_FIELD",
    "rows[0]",
  ],
  [
    { kind: "form", canonical_payload: { fields: [{ id: "a", type: "choice", label: "Size" }] } },
    "INVALID_FIELD",
    "options",
  ],
  [
    { kind: "workbook", canonical_payload: { sheets: [{ id: "a", name: "A/B", rows: [] }] } },
    "INVALID_FIELD",
    "name",
  ],
  [{ retention_class: "persistent", expires_at: "2999-01-01T00:00:00Z" }, "INVALID_FIELD", "expires_at"],
  [{ expires_at: "2020-01-01T00:00:00Z" }, "INVALID_FIELD", "future"],
])("%j is refused", async (input, code, named) => {
  const workspace = await server.workspace();
  const { error } = await workspace.call("artifact_create", {
    title: "Plan",
    kind: "block_document",
    ...input,
  });
  expect([error, await titles(workspace)]).toEqual([{ code, message: expect.stringContaining(named) }, []]);
});

test("all eight block types come back as they were sent, under the documented hash", async () => {
  const workspace = await server.workspace();
  const inlines = [{ marks: { bold: true, own: [1] }, text: "Käse" }];
  const blocks = [
    { id: "1", inlines, level: 2, type: "heading" },
    { id: "2", inlines, type: "paragraph" },
    { id: "3", inlines, type: "quote" },
    { id: "4", items: [{ children: [{ children: [], inlines }], inlines }], ordered: true, type: "list" },
    { columns: ["A", inlines], id: "5", rows: [[1.5, { inlines }]], type: "table" },
    { id: "6", language: "sql", text: "select 1", type: "code" },
    { id: "7", type: "divider" },
    { id: "8", type: "page_break" },
  ];
  const canonical_payload = { blocks, title: "Plan" };
  const { id: artifact_id, ...artifact } = await create(workspace, "Plan", {
    kind: "block_document",
    canonical_payload,
  });
  expect(artifact.canonical_payload).toEqual(canonical_payload);
  expect(await workspace.all("artifact_revision_list", { artifact_id })).toMatchObject([
    {
      author_email: workspace.email,
      content_hash: createHash("sha256").update(JSON.stringify(canonical_payload)).digest("hex"),
    },
  ]);
});

test("of two metadata updates with one updated_at exactly one wins, and neither writes a revision", async () => {
  const workspace = await server.workspace();
  const { id: artifact_id, updated_at, base_revision_id } = await create(workspace, "Plan", { kind: "form" });
  const update = (title) =>
    workspace.call("artifact_metadata_update", { artifact_id, expected_updated_at: updated_at, title });
  const [won, lost] = (await Promise.all([update("A"), update("B")])).sort((a, b) => a.status - b.status);
  expect([
    won.data.artifact.base_revision_id,
    won.data.artifact.updated_at > updated_at,
    lost.error.code,
  ]).toEqual([base_revision_id, true, "REVISION_CONFLICT"]);
});

test("restoring a folder brings back what was archived with it, and nothing else", async () => {
  const workspace = await server.workspace();
  const top = await create(workspace, "top");
  const [middle, earlier] = [
    await create(workspace, "middle", inside(top)),
    await create(workspace, "earlier", inside(top)),
  ];
  await create(workspace, "leaf", inside(middle));
  for (const { id } of [earlier, top]) await workspace.ok("artifact_archive", { artifact_id: id });
  expect([await titles(workspace), await titles(workspace, { lifecycle_state: "archived" })]).toEqual([
    [],
    ["earlier", "leaf", "middle", "top"],
  ]);

  const refused = [
    await workspace.call("artifact_restore", { artifact_id: middle.id }),
    await workspace.call("artifact_create", { title: "new", kind: "folder", ...inside(top) }),
    await workspace.call("artifact_move", { artifact_id: middle.id, destination_folder_id: null }),
  ];
  expect(refused.map(({ error }) => error.code)).toEqual(Array(3).fill("STATE_CONFLICT"));
  await workspace.ok("artifact_restore", { artifact_id: top.id });
  expect(await titles(workspace)).toEqual(["leaf", "middle", "top"]);
});

test("someone else's archived folder does not keep a member from their own Artifact", async () => {
  const workspace = await server.workspace();
  const [member, folder] = [await workspace.member(), await create(workspace, "theirs")];
  const own = await create(member, "own", { ...inside(folder), inheritance_mode: "restricted" });
  await workspace.ok("artifact_share", { artifact_id: folder.id, inheritance_mode: "restricted" });
  await workspace.ok("artifact_archive", { artifact_id: folder.id });
  await member.ok("artifact_restore", { artifact_id: own.id });
  expect([await titles(member, { parent_folder_id: null }), await titles(workspace)]).toEqual([["own"], []]);
});

async function expireAll(workspace) {
  await server.sql(
    "update artifacts_items set expires_at = now() - interval '5 seconds' where workspace_id = $1 and expires_at is not null",
    workspace.id,
  );
  const isLeft = async () =>
    (await workspace.rows("artifacts_items")).some(({ expires_at }) => expires_at !== null);
  expect((await workspace.all("artifact_list")).filter(({ expires_at }) => expires_at !== null)).toEqual([]);
  await server.runJobs(workspace, "artifacts.expire");
  await expect.poll(isLeft, { timeout: 30_000 }).toBe(false);
}

test("expiry deletes an Artifact with its renditions, but not its persistent children, whose access stays", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const folder = await create(workspace, "folder", {
    retention_class: "temporary",
    inheritance_mode: "restricted",
  });
  const kept = await create(workspace, "kept", inside(folder));
  await create(workspace, "deeper", inside(kept));
  const draft = await create(workspace, "draft", {
    ...inside(folder),
    kind: "block_document",
    expires_at: inAnHour(),
  });
  await workspace.ok("artifact_export", { artifact_id: draft.id, format: "markdown" });
  await workspace.ok("artifact_relation_add", {
    from_artifact_id: kept.id,
    relation_type: "derived_from",
    to_artifact_id: draft.id,
  });

  await expireAll(workspace);
  expect([
    await titles(workspace),
    await titles(workspace, { parent_folder_id: null }),
    await titles(member),
  ]).toEqual([["deeper", "kept"], ["kept"], []]);
  expect([await workspace.rows("artifacts_payloads"), await workspace.rows("svc_blobs")]).toEqual([[], []]);
});

test("an expiry can be put off or ended, but never brought forward", async () => {
  const workspace = await server.workspace();
  let artifact = await create(workspace, "draft", { expires_at: inAnHour() });
  const outcomes = [];
  for (const expires_at of [new Date().toISOString(), "2999-01-01T00:00:00Z", null, inAnHour()]) {
    const { data, error } = await workspace.call("artifact_metadata_update", {
      artifact_id: artifact.id,
      expected_updated_at: artifact.updated_at,
      expires_at,
    });
    artifact = data?.artifact ?? artifact;
    await server.runJobs(workspace, "artifacts.expire");
    outcomes.push(error?.code ?? artifact.retention_class);
  }
  expect([outcomes, await titles(workspace)]).toEqual([
    ["STATE_CONFLICT", "temporary", "persistent", "STATE_CONFLICT"],
    ["draft"],
  ]);
});

test("a relation exists once until it is revoked, and is listed by direction and type", async () => {
  const workspace = await server.workspace();
  const [a, b] = [await create(workspace, "a"), await create(workspace, "b")];
  const link = { from_artifact_id: a.id, relation_type: "supersedes", to_artifact_id: b.id };
  const { relation } = await workspace.ok("artifact_relation_add", link);
  expect((await workspace.call("artifact_relation_add", link)).status).toBe(409);
  await workspace.ok("artifact_relation_revoke", { relation_id: relation.id });
  await workspace.ok("artifact_relation_add", link);
  const filters = [
    {},
    { include_revoked: true },
    { direction: "inbound" },
    { direction: "outbound" },
    { relation_types: ["template_of"] },
  ];
  const counts = await Promise.all(
    filters.map(
      async (filter) =>
        (await workspace.all("artifact_relation_list", { artifact_id: a.id, ...filter })).length,
    ),
  );
  expect(counts).toEqual([1, 2, 0, 1, 0]);
});

test("signing records the approving owner and the hash once, and makes the contract final and permanent", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const canonical_payload = { blocks: [paragraph("a", "Rent is 900.")] };
  const { id: artifact_id, base_revision_id } = await create(member, "Lease", {
    kind: "block_document",
    canonical_payload,
    expires_at: inAnHour(),
  });
  const propose = async () => (await member.ok("contract_propose_sign", { artifact_id })).approval;
  const edit = (base_revision_id) =>
    member.call("artifact_apply_operation", {
      artifact_id,
      base_revision_id,
      operation: {
        type: "doc.replace_text",
        schema_version: 1,
        input: { find: "Rent", replace: "The Rent" },
      },
    });

  const stale = await propose();
  const revision_id = (await edit(base_revision_id)).data.artifact.base_revision_id;
  expect((await approveDespiteWarning(server, workspace, stale)).error.message).toContain(
    "revision changed from 1 to 2",
  );
  const [card, twin] = [await propose(), await propose()];
  expect((await approve(server, workspace, card)).preview[0].text).toContain("The Rent is 900.");
  expect((await approveDespiteWarning(server, workspace, twin)).state).toBe("failed");

  await expireAll(workspace);
  const { content_hash } = (await member.ok("artifact_revision_get", { artifact_id, revision_id })).revision;
  const { artifact } = await member.ok("artifact_get", { artifact_id });
  expect(artifact).toMatchObject({
    retention_class: "persistent",
    signature: { signer_email: workspace.email, revision_id, content_hash },
  });
  expect(await workspace.rows("svc_outbox")).toMatchObject([
    { event: "contract.signed", data: { artifact_id, content_hash } },
  ]);
  expect((await edit(revision_id)).error.code).toBe("STATE_CONFLICT");
});

test("a contract is exported under the title that its card showed, whatever it is renamed to", async () => {
  const workspace = await server.workspace();
  const { id: artifact_id } = await create(workspace, "Draft", { kind: "block_document" });
  const propose = async () => (await workspace.ok("contract_propose_sign", { artifact_id })).approval;
  async function rename(title) {
    const { updated_at } = (await workspace.ok("artifact_get", { artifact_id })).artifact;
    await workspace.ok("artifact_metadata_update", { artifact_id, expected_updated_at: updated_at, title });
  }

  const stale = await propose();
  await rename("Lease");
  expect((await approveDespiteWarning(server, workspace, stale)).state).toBe("failed");
  expect((await approve(server, workspace, await propose())).preview[0].text).toBe("Lease");
  await rename("Gift");
  const { file } = await workspace.ok("artifact_export", { artifact_id, format: "md" });
  expect(String(await download(file)).trim()).toBe("# Lease");
});
