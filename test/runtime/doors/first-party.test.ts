import { decodeJwt, SignJWT, UnsecuredJWT } from "jose";
import { expect, test } from "vitest";
import { contractChecker } from "../../../codegen/conformance/contract-checker.ts";
import { peopleOf } from "../../support/people.ts";
import { catalog } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const { idToken, signOut, firstParty } = peopleOf(server);

test("the checks come in order: headers, token, membership, route, rights, body", async () => {
  const [workspace, other] = [await server.workspace(), await server.workspace()];
  const { org } = workspace;
  const tokenOf = async (member) => idToken((await workspace.member(member)).email);
  const owner = await idToken(workspace.email);
  const cases = [
    ["crm/nothing", undefined, org, "401 UNAUTHENTICATED"],
    ["crm/nothing", owner, "", "403 FORBIDDEN"],
    ["crm/nothing", "nonsense", undefined, "401 UNAUTHENTICATED"],
    ["crm/nothing", "nonsense", org, "403 FORBIDDEN"],
    ["crm/nothing", "two words", org, "403 FORBIDDEN"],
    ["crm/nothing", workspace.token, org, "403 FORBIDDEN"],
    ["crm/nothing", owner, other.org, "403 FORBIDDEN"],
    ["crm/nothing", owner, org.toUpperCase(), "403 FORBIDDEN"],
    ["crm/nothing", await tokenOf({ status: "inactive" }), org, "403 FORBIDDEN"],
    ["crm/nothing", owner, org, "404 NOT_FOUND"],
    ["crm/crm_create_client", owner, org, "404 NOT_FOUND"],
    ["finance/create_client", owner, org, "404 NOT_FOUND"],
    ["workspace/member_set", owner, org, "404 NOT_FOUND"],
    ["crm/create_client", await tokenOf({ role: "viewer" }), org, "403 FORBIDDEN"],
    ["crm/create_client", await tokenOf({ denied_modules: ["crm"] }), org, "403 FORBIDDEN"],
    ["crm/create_client", owner, org, "400 INVALID_JSON"],
    ["tools/whoami", owner, org, "401 UNAUTHENTICATED"],
    ...["CRM/list_clients", "crm/list-clients", "crm/%6cist_clients", "crm/list_clients/", "runs/cancel"].map(
      (path) => [path, undefined, undefined, "404 NOT_FOUND"],
    ),
  ];
  for (const [index, [path, token, org, expected]] of cases.entries()) {
    const { status, error } = await firstParty(path, token, org, "not JSON");
    expect(`${status} ${error.code}`, `case ${index}`).toBe(expected);
  }
});

test("a write runs once for its Idempotency-Key, on any plan, and its receipt names the door", async () => {
  const workspace = await server.workspace("starter");
  const token = await idToken(workspace.email);
  const create = (name) =>
    firstParty("crm/create_client", token, workspace.org, JSON.stringify({ name }), {
      "idempotency-key": "k",
    });
  const first = await create("Once");
  expect([first.status, (await create("Once")).text, (await create("Twice")).status]).toEqual([
    200,
    first.text,
    409,
  ]);
  expect(await workspace.rows("crm_clients")).toHaveLength(1);
  expect(await workspace.rows("svc_receipts")).toContainEqual(
    expect.objectContaining({ id: first.data.receipt.id, door: "first_party", key_id: null }),
  );
  expect(server.logs.join()).not.toContain(token);

  const { status, headers } = first;
  const asAnotherTool = { method: "POST", path: "/v1/crm/get_deal", status, headers, text: first.text };
  expect(contractChecker(catalog.openApi())(asAnotherTool)).toEqual([expect.stringContaining("deal")]);
});

test("a proposal answers 202, and a tool with its own route answers in the envelope", async () => {
  const workspace = await server.workspace();
  const token = await idToken(workspace.email);
  const { note } = await workspace.ok("lab_create_note", { title: "a" });
  const call = (path, input) =>
    firstParty(path, token, workspace.org, JSON.stringify({ note_id: note.id, ...input }));
  expect(await call("lab/propose_note_rename", { title: "b" })).toMatchObject({
    status: 202,
    data: { approval: { state: "pending" } },
  });
  expect(await call("lab/note_title")).toMatchObject({ status: 200, data: { title: "a" } });
  expect((await firstParty("crm/prospect_list", token, workspace.org, "")).data.prospects).toEqual([]);
});

test("a sign-out ends earlier tokens, and not the very next one", async () => {
  const { email, org } = await server.workspace();
  const before = await idToken(email);
  await signOut(email);
  const answers = [await idToken(email), before].map((token) => firstParty("workspace/whoami", token, org));
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([200, 403]);
});

test("a built-in token needs its audience, its expiry, its algorithm and a recent key", async () => {
  const { email, org } = await server.workspace();
  const claims = decodeJwt(await idToken(email));
  const today = Math.floor(Date.now() / 86_400_000);
  const sign = (
    changes,
    { day = today, alg = "HS256", key = server.services.secrets.keyFor(`id token ${day}`) } = {},
  ) => new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg, kid: String(day) }).sign(key);
  const statusOf = async (token) => (await firstParty("workspace/whoami", await token, org)).status;
  expect([await statusOf(sign({})), await statusOf(sign({}, { day: today - 1 }))]).toEqual([200, 200]);
  const bad = [
    sign({ aud: "other" }),
    sign({ iss: "other" }),
    sign({ exp: 1 }),
    sign({}, { day: today - 2 }),
    sign({}, { alg: "HS384" }),
    sign({}, { key: Buffer.alloc(32) }),
    new UnsecuredJWT(claims).encode(),
  ];
  expect(await Promise.all(bad.map(statusOf))).toEqual(bad.map(() => 403));
});

test("a key that a tool's own route has answered is a conflict here, and the other way round", async () => {
  const workspace = await server.workspace();
  const token = await idToken(workspace.email);
  const { note } = await workspace.ok("lab_create_note", { title: "a" });
  const input = { note_id: note.id, tag: "x" };
  const bare = (idempotencyKey) => workspace.call("lab_tag_note", input, { idempotencyKey });
  const wrapped = (key) =>
    firstParty("lab/tag_note", token, workspace.org, JSON.stringify(input), { "idempotency-key": key });
  const answers = [await bare("1"), await wrapped("1"), await wrapped("2"), await bare("2")];
  expect(answers.map(({ status }) => status)).toEqual([202, 409, 200, 409]);
});
