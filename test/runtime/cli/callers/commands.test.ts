import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { runSvc } from "../../../support/cli.ts";
import { scratchFolder, writeFiles } from "../../../support/folders.ts";
import { svc } from "../../../support/processes.ts";
import { apiTools, catalog } from "../../../support/projects.ts";
import { useServer } from "../../../support/server.ts";
import { reply, scriptedServer } from "../../client/scripted-server.ts";

const server = useServer();
const HUGE = "long ".repeat(5000);
let workspace;
beforeAll(async () => {
  workspace = await server.workspace();
});

const run = (args, env) => runSvc(args, { SVC_URL: server.url, SVC_TOKEN: workspace.token, ...env });
const json = async (args, env) => JSON.parse((await run(args, env)).stdout);

test("health, scopes, tools and a tool's help need no token", async () => {
  const env = { SVC_TOKEN: "" };
  expect(await json("health --json", env)).toEqual({ status: "ok" });
  expect(await run("health", env)).toEqual({ code: 0, stdout: `ok: ${server.url} is up.\n`, stderr: "" });
  expect(await json("scopes --json", env)).toEqual({ scopes: catalog.scopes });
  expect((await run("scopes", env)).stdout).toMatch(
    /scope +lab.notes.propose\n.*\nroles +owner, admin, member\ntools +lab_propose_note_mail/,
  );
  expect((await json("tools --json", env)).tools).toHaveLength(apiTools.length);
  expect((await run("tools lab.notes r3", env)).stdout).toMatch(
    /^name .*\nlab_propose_note_mail +R3 +lab.notes.propose .*\n$/,
  );

  const { stdout } = await run("call lab_create_note --help", env);
  for (const part of ["lab.notes.write", "R1", "owner, admin, member", "--title (required)", "--title First"])
    expect(stdout).toContain(part);
  expect((await json("call lab_tag_note -h --json", env)).tool.required).toEqual(["note_id", "tag"]);
  expect(await run("call --help", env)).toMatchObject({ code: 0, stdout: expect.stringContaining("--all") });
});

test("whoami shows the member", async () => {
  expect((await run("whoami")).stdout).toMatch(new RegExp(`^member.email +${workspace.email}$`, "m"));
  expect((await json("whoami --json")).data.workspace.org).toBe(workspace.org);
});

describe("svc call", () => {
  test("prints the server's own answer, and repeats nothing under one key", async () => {
    const { stdout } = await run("call lab_create_note --title 007 --idempotency-key k1 --json");
    const replay = await workspace.call("lab_create_note", { title: "007" }, { idempotencyKey: "k1" });
    expect(stdout).toBe(`${replay.text}\n`);
  });

  test("reaches bound routes, and shows a card with its URL", async () => {
    const { id } = (await workspace.ok("lab_create_note", { title: "Plan" })).note;
    expect(await json(`call lab_tag_note --note-id ${id} --tag red --json`)).toEqual({ tags: ["red"] });
    expect((await run(`call lab_note_title --note-id ${id}`)).stdout).toBe("title  Plan\n");
    const { code, stdout } = await run(`call lab_propose_note_mail --note-id ${id} --to a@example.com`);
    expect(code).toBe(0);
    for (const part of [
      "an owner must approve",
      "Mail Plan to a@example.com",
      `${server.url}/app/${workspace.org}/approvals/`,
    ])
      expect(stdout).toContain(part);
  });

  test("says when rows remain, and fetches them whole with --all", async () => {
    const own = await server.workspace();
    const env = { SVC_TOKEN: own.token };
    expect((await run("call lab_list_notes", env)).stdout).toBe("(none)\n");
    const titles = ["a", HUGE, "\u001b[2J\u009b"];
    for (const title of titles) await own.ok("lab_create_note", { title });

    const { stdout } = await run("call lab_list_notes --limit 1", env);
    expect(stdout).toMatch(/^id +title .*\n\S+ +\\u001b\[2J\\u009b .*\n\n1 row shown, and there are more/);
    const cursor = /--cursor (\S+)/.exec(stdout)[1];
    expect((await run(`call lab_list_notes --cursor ${cursor}`, env)).stdout).toContain(
      "cut to fit. Add --all",
    );

    const all = await run("call lab_list_notes --all --json --idempotency-key k", env);
    const answer = JSON.parse(all.stdout);
    expect(all.stdout).not.toContain("\u009b");
    expect(answer.data.notes.map(({ title }) => title)).toEqual(titles.toReversed());
    expect(answer).toMatchObject({
      status: "ok",
      data: { next_cursor: null, receipt: { tool: "lab_list_notes" } },
      meta: { truncated: false, original_chars: JSON.stringify(answer).length },
    });
  });

  test("reads a cut answer whole with --all, and never advises repeating a write", async () => {
    const { stdout } = await run(["call", "lab_create_note", "--title", HUGE]);
    expect(stdout).toContain("svc call result_read --continuation");
    const get = `call lab_get_note --note_id ${/^id +(\S+)/.exec(stdout)[1]} --json`;
    expect((await json(get)).meta.truncated).toBe(true);
    expect((await json(`${get} --all`)).data.note.title).toBe(HUGE);
  });
});

describe("a failure is one line for people and one value for scripts", () => {
  test.each([
    ["call lab_create_note --title rejected", {}, 1, "NOTE_REJECTED", "Choose another title. (request "],
    ['call lab_create_note --input {"titel":"a"}', {}, 1, "UNKNOWN_FIELD", "titel"],
    ["whoami", { SVC_TOKEN: "svc_sk_a_b" }, 1, "UNAUTHENTICATED", "UNAUTHENTICATED"],
    ["whoami", { SVC_TOKEN: "" }, 1, "UNAUTHENTICATED", "SVC_TOKEN is not set"],
    ["health", { SVC_URL: "localhost:1" }, 2, "USAGE", "Check SVC_URL"],
    ["call", {}, 2, "USAGE", "Name a tool"],
    ["call lab_lsit_notes", {}, 2, "USAGE", "Did you mean lab_list_notes?"],
    ["call lab_list_notes --limt 1", {}, 2, "USAGE", "Did you mean --limit?"],
  ])("svc %s, with %o", async (args, env, exitCode, code, words) => {
    const result = await run(`${args} --json`, env);
    expect(result.code).toBe(exitCode);
    expect(JSON.parse(result.stdout)).toEqual({ error: { code, message: expect.any(String) } });
    expect(result.stderr).toMatch(/^svc: .*\n$/);
    expect(result.stderr).toContain(words);
  });

  test("also for a flag that Commander refuses", async () => {
    const { code, stdout } = await run("health --verbose --json");
    expect([code, JSON.parse(stdout).error.code]).toEqual([2, "USAGE"]);
  });

  test("a server that is down is asked once", async () => {
    const { url, seen, close } = await scriptedServer((response) => response.destroy());
    expect((await run("tools", { SVC_URL: url })).code).toBe(1);
    expect(seen).toHaveLength(1);
    await close();
    expect(await run("health", { SVC_URL: url })).toEqual({
      code: 1,
      stdout: "",
      stderr: `svc: CONNECTION_FAILED: No answer from ${url} (ECONNREFUSED). Start the server, or set SVC_URL.\n`,
    });
  });

  test("another service at the URL is noticed", async () => {
    const { url } = await scriptedServer(reply(200, { hello: "world" }));
    for (const command of ["health", "scopes", "whoami"])
      expect((await run(command, { SVC_URL: url })).stderr).toContain("is not an svc server");
  });

  test("a write whose fate is unknown names its key, and the server's words are inert", async () => {
    const failure = reply(500, { error: { code: "INTERNAL", message: "\u001b[2J" } });
    const { url, seen } = await scriptedServer(reply(200, catalog.openApi()), failure);
    const { stderr } = await run("call lab_create_note --title a", { SVC_URL: url });
    expect(stderr).toContain(
      `\\u001b[2J It may have run: repeat it with --idempotency-key ${seen[1].headers["idempotency-key"]}`,
    );
  });
});

test("the executable reads standard input, outside any project, and loads nothing of the server", async () => {
  const cwd = writeFiles(scratchFolder(), {
    "hooks.mjs": `import { appendFileSync } from "node:fs";
      export function load(url, context, next) { appendFileSync("loaded.txt", url + "\\n"); return next(url, context); }`,
    "watch.mjs": `import { register } from "node:module"; register("./hooks.mjs", import.meta.url);`,
  });
  const NODE_OPTIONS = `--import ${pathToFileURL(join(cwd, "watch.mjs"))}`;
  const { code, stdout } = await svc(["call", "lab_create_note", "--input", "@-", "--tags", "-1", "--json"], {
    cwd,
    env: { SVC_URL: server.url, SVC_TOKEN: workspace.token, NODE_OPTIONS },
    input: Buffer.from('\ufeff{"title": "Zoë"}\r\n', "utf16le"),
  });
  expect(code).toBe(0);
  expect(JSON.parse(stdout).data.note).toMatchObject({ title: "Zoë", tags: ["-1"] });
  const loaded = readFileSync(join(cwd, "loaded.txt"), "utf8");
  expect(loaded).toContain("client/transport.js");
  expect(loaded).not.toMatch(/\/(codegen|generated|handlers|drizzle-orm|hono|ajv|pino|@electric-sql)\//);
});
