import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { adminOf } from "../../support/cli.ts";
import { embeddedSettings, emptyDatabaseSettings, migratedDatabaseSettings } from "../../support/database.ts";
import { scratchFolder, writeFiles } from "../../support/folders.ts";
import { peopleOf } from "../../support/people.ts";
import { ADMIN_URL, onPostgres } from "../../support/postgres.ts";
import { serve, svc, svcJson } from "../../support/processes.ts";
import { callerFor, send } from "../../support/server.ts";

const oneLine = (text) => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^svc: [^\\n]*${text}[^\\n]*\\n$`)),
});

async function takenPort() {
  const holder = createServer((socket) => socket.destroy());
  await new Promise((resolve) => holder.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void holder.close());
  return { port: holder.address().port, free: () => new Promise((resolve) => holder.close(resolve)) };
}

test("the first demo start prints a curl line that works, and later ones keep the data but not the key", async () => {
  const env = await emptyDatabaseSettings();
  const first = await serve(["--demo"], { env });
  await first.printed(/admin workspace create --name/);
  const [, url, header, token] = /curl -s -X POST (\S+) -H '(Authorization): Bearer (\S+)'/.exec(
    first.stdout,
  );
  const { status, data, headers } = await send(url, {
    method: "POST",
    headers: { [header]: `Bearer ${token}` },
  });
  expect([status, data.invoices.length > 0, data.receipt.tool]).toEqual([200, true, "finance_list_invoices"]);
  const deleting = await callerFor(first.url, token).call("crm_delete_client", { clientId: "any" });
  expect(deleting.error.code).toBe("SCOPE_REQUIRED");

  const { code, stdout, stderr } = await first.stop();
  expect([code, stdout.split(token).length - 1]).toEqual([0, 1]);
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).request_id),
  ).toContain(headers.get("x-svc-request-id"));
  expect(stderr).not.toContain(token);

  const second = await serve(["--demo"], { env });
  expect((await callerFor(second.url, token).ok("finance_list_invoices")).invoices).toEqual(data.invoices);
  expect(second.stdout).not.toContain("svc_sk_");
  expect((await svcJson(["admin", "workspace", "list"], { env })).workspaces).toMatchObject([
    { name: "Harbour Lane Studio (demo)" },
  ]);
});

test("a person's links and tokens from `svc admin` work on the server, whichever port it has", async () => {
  const env = await migratedDatabaseSettings();
  const admin = adminOf({ ...env, PORT: "1" });
  const { org, sign_in_url } = await admin("workspace create --name Real --owner Boss@example.com");
  const { id_token } = await admin("id-token --email boss@example.com");
  const server = await serve(["--demo"], { env });
  const { after, whoIs, firstParty } = peopleOf(server);
  const follow = (url) => after(new URL(url).pathname);
  const [demoLink] = await server.printed(/http\S+\/app\/sign-in\/link\/[\w-]{43}/);
  expect(await whoIs(await after(demoLink))).toBe("owner@example.com");

  const boss = await follow(sign_in_url);
  const standing = async () => [
    await whoIs(boss),
    (await firstParty("workspace/whoami", id_token, org)).status,
  ];
  expect(await standing()).toEqual(["boss@example.com", 200]);
  await admin("sign-out --email boss@example.com");
  expect(await standing()).toEqual([undefined, 403]);
  const { url } = await admin("sign-in-link --email boss@example.com");
  expect(await whoIs(await follow(url))).toBe("boss@example.com");
});

test("a link from `svc admin` has an address that can be opened, whatever HOST is", async () => {
  const env = await emptyDatabaseSettings();
  const admin = (line, HOST) => adminOf({ ...env, HOST })(line);
  const { sign_in_url } = await admin("workspace create --name Real --owner boss@example.com", "::1");
  expect(sign_in_url).toMatch(/^http:\/\/\[::1\]:8787\/app\//);
  const { url } = await admin("sign-in-link --email boss@example.com", "0.0.0.0");
  expect(url).toMatch(/^http:\/\/localhost:8787\/app\//);
});

test("a plain start makes nothing, and `svc admin` works beside it and without it", async () => {
  const env = await emptyDatabaseSettings();
  const admin = adminOf(env);
  const server = await serve([], { env });
  await server.printed(/npx svc admin workspace create --name/);
  expect(await admin("workspace list")).toEqual({ workspaces: [] });

  const { org } = await admin("workspace create --name Real --owner Boss@example.com");
  await admin(
    `member set --org ${org} --email clerk@example.com --role admin --deny crm,finance --seat team_plus`,
  );
  const { id, token } = await admin(
    `key create --org ${org} --email clerk@example.com --scopes crm.clients.read,workspace.receipts.read --hourly-cap 5`,
  );
  const caller = callerFor(server.url, token);
  const { workspace, member, key } = await caller.ok("whoami");
  expect(key).toMatchObject({ write_mode: "run", hourly_cap: 5 });
  expect([workspace.plan, member.role, member.seat, member.modules.includes("crm")]).toEqual([
    "enterprise",
    "admin",
    "team_plus",
    false,
  ]);

  await admin(`member set --org ${org} --email clerk@example.com --deny=`);
  expect((await caller.call("crm_list_clients")).status).toBe(200);
  await admin(`workspace set --org ${org} --plan starter`);
  expect((await caller.call("whoami")).status).toBe(402);
  expect(await admin(`key set --id ${id} --write-mode card --hourly-cap none`)).toEqual({
    id,
    write_mode: "card",
    hourly_cap: null,
  });
  await admin(`key revoke --id ${id}`);
  expect((await caller.call("whoami")).status).toBe(401);
  expect(await svc(["admin", "key", "list", "--org", "nowhere"], { env })).toEqual(oneLine("no workspace"));

  await server.stop();
  const [members, keys] = await Promise.all(
    ["member", "key"].map((kind) => svc(["admin", kind, "list", "--org", org], { env })),
  );
  expect(members.stdout).toMatch(
    /^email +role .*\nboss@example.com +owner .*\nclerk@example.com +admin +active +team_plus\n$/,
  );
  expect(keys.stdout).toContain(id);
});

test.skipIf(onPostgres)(
  "the embedded folder takes one server, and after kill -9 the next finds every acknowledged write",
  async () => {
    const env = embeddedSettings();
    const first = await serve(["--demo"], { env });
    const [token] = await first.printed(/svc_sk_\w+/);
    expect(await svc(["serve"], { env: { ...env, PORT: "0" } })).toEqual(
      oneLine(`is locked by \`svc serve\` \\(process ${first.child.pid}\\)`),
    );

    const create = (url) =>
      callerFor(url, token).call("crm_create_client", { name: "Survivor" }, { idempotencyKey: "k" });
    const { text } = await create(first.url);
    await first.stop("SIGKILL");

    const second = await serve([], { env });
    expect((await create(second.url)).text).toBe(text);
    expect(await callerFor(second.url, token).all("crm_list_clients", { search: "Survivor" })).toHaveLength(
      1,
    );
  },
);

test.runIf(onPostgres)(
  "servers on one Postgres share a data folder, their keys and their idempotency",
  async () => {
    const env = await emptyDatabaseSettings();
    const servers = await Promise.all([serve(["--demo"], { env }), serve([], { env })]);
    const [token] = await servers[0].printed(/svc_sk_\w+/);
    const create = ({ url }) =>
      callerFor(url, token).call("crm_create_client", { name: "Once" }, { idempotencyKey: "k" });
    const answers = await Promise.all([...servers, ...servers, ...servers].map(create));
    expect(new Set(answers.map(({ status, text }) => `${status} ${text}`))).toEqual(
      new Set([`200 ${answers[0].text}`]),
    );
  },
);

describe("one clear line for", () => {
  const failure = (env) =>
    svc(["serve"], { env: { PORT: "0", SVC_DATA_DIR: join(scratchFolder(), "data"), ...env } });

  test("a busy port, with nothing left behind", async () => {
    const { port } = await takenPort();
    const SVC_DATA_DIR = join(scratchFolder(), "data");
    expect(await failure({ PORT: String(port), SVC_DATA_DIR })).toEqual(oneLine(`Port ${port} is in use`));
    expect(existsSync(SVC_DATA_DIR)).toBe(false);
  });

  test("a Postgres that is not there, or is none, without its password", async () => {
    const { port, free } = await takenPort();
    const env = { DATABASE_URL: `postgres://user:hunter2@127.0.0.1:${port}/svc` };
    const results = [await failure(env), await free().then(() => failure(env))];
    for (const result of results) expect(result).toEqual(oneLine("Cannot reach Postgres at DATABASE_URL"));
    expect(JSON.stringify(results)).not.toContain("hunter2");
  });

  test.runIf(onPostgres)("a database that does not exist", async () => {
    const DATABASE_URL = Object.assign(new URL(ADMIN_URL), { pathname: "/absent" }).href;
    expect(await failure({ DATABASE_URL })).toEqual(oneLine('database "absent" does not exist'));
  });

  test("a data folder that is a file", async () => {
    expect(await failure({ SVC_DATA_DIR: join(writeFiles(scratchFolder(), { file: "" }), "file") })).toEqual(
      oneLine("as the data folder"),
    );
  });
});

test("wrong usage exits 2", async () => {
  const results = await Promise.all(
    [["nonsense"], ["admin", "workspace", "create", "--name", "A"]].map((args) => svc(args)),
  );
  expect(results).toMatchObject([{ code: 2 }, { code: 2, stderr: expect.stringContaining("--owner") }]);
});

test("a crash is logged without the secrets in its error, even if the log is silent", async () => {
  const script = 'process.on("SIGUSR2", () => Promise.reject(new Error("Refused: key=" + "hunter" + 2)))';
  const env = {
    ...(await migratedDatabaseSettings()),
    SVC_MODEL_KEY: "hunter2",
    SVC_LOG_LEVEL: "silent",
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}`,
  };
  const { code, stderr } = await (await serve([], { env })).stop("SIGUSR2");
  expect(stderr).not.toContain("hunter2");
  expect([code, JSON.parse(stderr)]).toMatchObject([
    1,
    { level: "fatal", err: { message: "Refused: key=[redacted]" } },
  ]);
});
