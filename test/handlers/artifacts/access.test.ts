import fc from "fast-check";
import { expect, test } from "vitest";
import { SEED } from "../../../codegen/conformance/arbitraries.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

const create = async (caller, input) =>
  (await caller.ok("artifact_create", { title: "Plan", kind: "folder", ...input })).artifact;
const move = (caller, { id }, folder, decision_token) =>
  caller.call("artifact_move", {
    artifact_id: id,
    destination_folder_id: folder?.id ?? null,
    widening_confirmation: decision_token && { mode: "accept_destination_inheritance", decision_token },
  });
const sees = async (caller, { id }) =>
  (await caller.call("artifact_get", { artifact_id: id })).status === 200;
const RESTRICTED = { inheritance_mode: "restricted" };

/** The rules, with no stored shortcut: an audience is found by walking up. Null is the whole workspace. */
const audienceOf = (node) => (node ? (node.audience ?? audienceOf(node.parent)) : null);
const admits = (node, person) => audienceOf(node)?.has(person) ?? true;
const isWithin = (node, ancestor) =>
  node !== undefined && (node === ancestor || isWithin(node.parent, ancestor));
const mayShare = (node, person) => node.owner === person || !admits(node, node.owner);
const sourceOf = (node) => (node && !node.audience ? sourceOf(node.parent) : node);
const inheritsFrom = (node, folder) =>
  node === folder || (node !== undefined && !node.audience && inheritsFrom(node.parent, folder));

const action = fc.record({
  kind: fc.constantFrom("create", "create", "create", "move", "move", "move", "share", "open"),
  person: fc.nat(2),
  other: fc.nat(2),
  subject: fc.nat(),
  folder: fc.option(fc.nat(), { freq: 4 }),
  flag: fc.boolean(),
});

test("random trees, shares and moves show each member exactly what a simple model does", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(action, { minLength: 25, maxLength: 25 }), async (actions) => {
    const workspace = await server.workspace();
    const people = [workspace, await workspace.member(), await workspace.member()];
    const nodes = [];
    for (const { kind, flag, ...picks } of actions) {
      const [person, other] = [people[picks.person], people[picks.other]];
      const [node, folder] = [
        nodes[picks.subject % nodes.length],
        picks.folder === null ? undefined : nodes[picks.folder % nodes.length],
      ];
      if (kind === "create") {
        const { data, error } = await person.call("artifact_create", {
          title: "Plan",
          kind: "folder",
          parent_folder_id: folder?.id,
          ...(flag && RESTRICTED),
        });
        expect(error?.code).toBe(admits(folder, person) ? undefined : "NOT_FOUND");
        if (data)
          nodes.push({
            id: data.artifact.id,
            owner: person,
            parent: folder,
            audience: flag ? new Set([person]) : undefined,
          });
      } else if (node && kind === "move") await checkMove(person, node, folder, flag);
      else if (node) await checkShare(person, node, kind === "open" ? undefined : other);
    }
    for (const person of people) {
      const listed = await person.all("artifact_list", { limit: 7 });
      const expected = nodes.filter((node) => admits(node, person)).reverse();
      expect(
        listed.map(({ id, visibility_label, parent_folder_id }) => [id, visibility_label, parent_folder_id]),
      ).toEqual(
        expected.map((node) => [
          node.id,
          audienceOf(node) === null ? "workspace" : audienceOf(node).size > 1 ? "shared" : "private",
          node.parent && admits(node.parent, person) ? node.parent.id : null,
        ]),
      );
      for (const visibility_label of ["private", "shared", "workspace"])
        expect(await person.all("artifact_list", { visibility_label })).toEqual(
          listed.filter((row) => row.visibility_label === visibility_label),
        );
    }

    function mayShareAll(folder, person) {
      return nodes.every((node) => !inheritsFrom(node, folder) || mayShare(node, person));
    }

    async function checkMove(person, node, folder, confirms) {
      const { data, error } = await move(person, node, folder);
      const refusal =
        !admits(node, person) || !admits(folder, person)
          ? "NOT_FOUND"
          : isWithin(folder, node)
            ? "STATE_CONFLICT"
            : !node.audience && sourceOf(node) !== sourceOf(folder) && !mayShareAll(node, person)
              ? "FORBIDDEN"
              : undefined;
      expect(error?.code).toBe(refusal);
      if (refusal) return seen.add(refusal);
      const [before, offered] = [audienceOf(node), audienceOf(folder)];
      const gains = people.filter((one) => admits(folder, one) && !admits(node, one));
      const widens = before !== null && (offered === null || gains.length > 0);
      const isOffered = widens && mayShare(node, person);
      expect(data.widening?.gains.map(({ email }) => email).sort()).toEqual(
        isOffered ? gains.map(({ email }) => email).sort() : undefined,
      );
      Object.assign(node, { parent: folder, audience: widens ? new Set(before) : node.audience });
      seen.add(widens ? `widens ${isOffered && confirms}` : "plain");
      if (!isOffered || !confirms) return;
      const { status } = await move(person, node, folder, data.widening.decision_token);
      expect(status).toBe(mayShareAll(node, person) ? 200 : 403);
      if (status === 200) node.audience = undefined;
    }

    async function checkShare(person, node, other) {
      const input = other ? { ...RESTRICTED, add: [other.email] } : { inheritance_mode: "inherit" };
      const { error } = await person.call("artifact_share", { artifact_id: node.id, ...input });
      const conflict = !other && !admits(node.parent, person) ? "STATE_CONFLICT" : undefined;
      const keepsMode = Boolean(other) === Boolean(node.audience);
      const may = keepsMode ? mayShare(node, person) : mayShareAll(node, person);
      expect(error?.code).toBe(!admits(node, person) ? "NOT_FOUND" : may ? conflict : "FORBIDDEN");
      if (!error) node.audience = other && new Set([...(node.audience ?? [person]), other]);
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: Number(process.env.TEST_RUNS ?? 12), endOnFailure: true });
  expect([...seen].sort()).toEqual([
    "FORBIDDEN",
    "NOT_FOUND",
    "STATE_CONFLICT",
    "plain",
    "widens false",
    "widens true",
  ]);
});

test("a token is good for one member, Artifact, destination and audience", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const [vault, open] = [await create(workspace, RESTRICTED), await create(workspace)];
  const [first, second] = [
    await create(workspace, { parent_folder_id: vault.id }),
    await create(workspace, { parent_folder_id: vault.id }),
  ];
  const { decision_token, gains } = (await move(workspace, first, open)).data.widening;
  expect(gains).toEqual([{ user_id: member.memberId, email: member.email }]);

  const refused = [
    await move(workspace, second, open, decision_token),
    await move(workspace, first, null, decision_token),
    await move(workspace, first, open, "forged"),
  ];
  await workspace.member();
  refused.push(await move(workspace, first, open, decision_token));
  expect(refused.map(({ error }) => error.code)).toEqual(Array(4).fill("STATE_CONFLICT"));
  expect([await sees(member, first), await sees(member, second)]).toEqual([false, false]);
});

test("a token cannot undo what the owner has decided since", async () => {
  const workspace = await server.workspace();
  const [member, outsider] = [await workspace.member(), await workspace.member()];
  const restrict = ({ id }) =>
    member.ok("artifact_share", { artifact_id: id, ...RESTRICTED, add: [workspace.email] });
  const vault = await create(member, RESTRICTED);
  await restrict(vault);
  const plan = await create(member, { parent_folder_id: vault.id });
  const { decision_token } = (await move(member, plan, null)).data.widening;
  await move(member, plan, null, decision_token);
  expect(await sees(outsider, plan)).toBe(true);

  await restrict(plan);
  expect((await move(member, plan, null, decision_token)).error?.code).toBe("STATE_CONFLICT");
  expect(await sees(outsider, plan)).toBe(false);
});

test("two opposite moves at once cannot form a cycle", async () => {
  const workspace = await server.workspace();
  for (let round = 0; round < 5; round++) {
    const [a, b] = [await create(workspace), await create(workspace)];
    const answers = await Promise.all([move(workspace, a, b), move(workspace, b, a)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  }
});

test("what is made in a folder while it is being restricted is restricted too", async () => {
  const workspace = await server.workspace();
  const [member, folder] = [await workspace.member(), await create(workspace)];
  const add = () => create(workspace, { parent_folder_id: folder.id });
  await Promise.all([
    add(),
    add(),
    add(),
    workspace.ok("artifact_share", { artifact_id: folder.id, ...RESTRICTED }),
    add(),
    add(),
    add(),
  ]);
  expect(await member.all("artifact_list")).toEqual([]);
});

test("losing access ends replays, continuations and relations, and looks like absence", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const canonical_payload = { blocks: [{ id: "a", type: "code", text: "x".repeat(20_000) }] };
  const [secret, open] = [
    await create(workspace, { ...RESTRICTED, kind: "block_document", canonical_payload }),
    await create(workspace),
  ];
  const artifact_id = secret.id;
  await workspace.ok("artifact_share", { artifact_id, add: [member.email.toUpperCase()] });
  const link = { from_artifact_id: open.id, relation_type: "source_for", to_artifact_id: artifact_id };
  const { relation } = await member.ok("artifact_relation_add", link, { idempotencyKey: "link" });
  const { continuation } = await member.ok("artifact_get", { artifact_id }, { idempotencyKey: "read" });
  expect((await member.call("artifact_share", { artifact_id, inheritance_mode: "inherit" })).status).toBe(
    403,
  );
  expect((await move(member, secret, open)).data.widening).toBeUndefined();

  await workspace.ok("artifact_share", { artifact_id, remove: [member.memberId] });
  const answers = [
    await member.call("artifact_get", { artifact_id }, { idempotencyKey: "read" }),
    await member.call("result_read", { continuation }),
    await member.call("artifact_relation_add", link, { idempotencyKey: "link" }),
    await member.call("artifact_relation_revoke", { relation_id: relation.id }),
    await member.call("artifact_revision_list", { artifact_id }),
    await member.call("artifact_revision_get", {
      artifact_id: open.id,
      revision_id: secret.base_revision_id,
    }),
    await member.call("artifact_get", { artifact_id: open.id, revision_id: secret.base_revision_id }),
  ];
  expect(answers.map(({ status }) => status)).toEqual(Array(7).fill(404));
  expect(await member.all("artifact_relation_list", { artifact_id: open.id })).toEqual([]);
});

test("when an owner has left, those who still see an Artifact decide who does", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  const { id: artifact_id } = await create(member, RESTRICTED);
  await member.ok("artifact_share", { artifact_id, add: [workspace.email] });
  await workspace.admin("workspace_member_set", { email: member.email, status: "inactive" });
  expect(
    (await workspace.ok("artifact_share", { artifact_id, inheritance_mode: "inherit" })).access
      .visibility_label,
  ).toBe("workspace");
});

test("a member who is denied the module reaches no file through the document tools, and keeps their views", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member({ denied_modules: ["artifacts"] });
  const { id: attachment_id } = await create(workspace, { kind: "block_document" });
  const codeFor = async (caller) => (await caller.call("attachment_inspect", { attachment_id })).error.code;
  expect([await codeFor(workspace), await codeFor(member)]).toEqual(["UNSUPPORTED_DOCUMENT", "NOT_FOUND"]);
  const { view } = await workspace.ok("artifact_create_view", {
    prompt: "Deals",
    data_scope: "crm_overview",
  });
  expect(await member.all("artifact_list_views")).toMatchObject([{ id: view.id }]);
});
