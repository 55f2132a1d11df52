import { randomUUID } from "node:crypto";
import { afterAll, beforeAll } from "vitest";
import { pathParameters, routeOf } from "../../runtime/contract/definitions.ts";
import { createServices } from "../../runtime/core/create-services.ts";
import { jobsOf } from "../../runtime/core/jobs/all.ts";
import { runAttempt, startWorker } from "../../runtime/core/jobs/worker.ts";
import { listen } from "../../runtime/doors/http/server.ts";
import { Secrets } from "../../runtime/identity/secrets.ts";
import { createLogger } from "../../runtime/log/logger.ts";
import { readModuleSettings } from "../../runtime/settings/modules.ts";
import { createWorkspace } from "../../runtime/testing/workspace.ts";
import { sharedDatabase } from "./database.ts";
import { scratchFolder } from "./folders.ts";
import { catalog } from "./projects.ts";
import { upload } from "./uploads.ts";

/** Sends a request, and reads the answer in every form that a test may want. */
export async function send(url, init) {
  const response = await fetch(url, init);
  const text = await response.text();
  const body = text === "" ? undefined : JSON.parse(text);
  return {
    status: response.status,
    headers: response.headers,
    text,
    body,
    data: body?.data,
    error: body?.error,
  };
}

/** A caller with a token. `call` gives the whole answer; `ok` gives `data`, and throws on anything but a success. */
export function callerFor(url, token) {
  function call(name, input = {}, { idempotencyKey, headers } = {}) {
    const { method, path } = routeOf(catalog.tools.get(name) ?? { name });
    const inPath = pathParameters(path);
    const body =
      inPath.length === 0
        ? input
        : Object.fromEntries(Object.entries(input).filter(([key]) => !inPath.includes(key)));
    return send(url + path.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(input[key])), {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(idempotencyKey !== undefined && { "idempotency-key": idempotencyKey }),
        ...headers,
      },
      // A string or bytes are sent as they are.
      body:
        method === "GET"
          ? undefined
          : typeof body === "string" || body instanceof Uint8Array
            ? body
            : JSON.stringify(body),
    });
  }

  async function ok(name, input, options) {
    const answer = await call(name, input, options);
    if (answer.status >= 300) throw new Error(`${name} answered ${answer.status}: ${answer.text}`);
    return answer.data ?? answer.body;
  }

  /** Every row of a list, through its cursors. */
  async function all(name, input = {}) {
    const rows = [];
    for (let cursor; cursor !== null; ) {
      const data = await ok(name, { ...input, cursor });
      rows.push(...data[catalog.tools.get(name).page.items]);
      cursor = data.next_cursor;
    }
    return rows;
  }

  /** The whole `data` behind a continuation. */
  async function whole(continuation) {
    let text = "";
    for (let offset = 0; offset !== null; ) {
      const slice = await ok("result_read", { continuation, offset });
      text += slice.text;
      offset = slice.next_offset;
    }
    return JSON.parse(text);
  }

  return { token, call, ok, all, whole };
}

export async function newWorkspace(server, plan) {
  const { id, org, admin, owner } = await createWorkspace(server.services, plan);

  /** Another key for a member, by default the owner. */
  async function key({ email = owner.email, scopes = "all", ...rest } = {}) {
    const minted = await admin("workspace_key_create", { email, scopes, ...rest });
    const caller = callerFor(server.url, minted.token);
    const runScans = () => server.runJobs({ id }, "artifacts.scan_upload");
    return { ...caller, keyId: minted.id, email, upload: (...file) => upload(caller, runScans, ...file) };
  }

  /** A new member with a key. It is minted for an owner, who is then given the role, so it can hold any scope. */
  async function member({ role = "member", scopes, ...rest } = {}) {
    const email = `${randomUUID()}@example.com`;
    await admin("workspace_member_set", { email, role: "owner" });
    const caller = await key({ email, scopes });
    const { member } = await admin("workspace_member_set", { email, role, ...rest });
    return { ...caller, memberId: member.id };
  }

  /** The rows that a table holds for this workspace, read past the API. */
  const rows = (table) => server.sql(`select * from ${table} where workspace_id = $1 order by 2`, id);
  return { ...(await key()), org, id, admin, key, member, rows };
}

/** Shared like the database, so that any server in this process finds any blob. */
const dataDir = scratchFolder();
const secrets = new Secrets("a key for tests, which is no secret");

/**
 * The built-in and fixture tools on a loopback port. `workspace()` makes a workspace, and calls as its owner.
 * Jobs run only with `work: true`, which first drops those that other test files left queued. `on` is a
 * `{ database, sql }` to use in place of the shared one. `env` holds the modules' settings.
 */
export async function startServer({ work, on, env = {}, ...options } = {}) {
  const { database, sql } = on ?? (await sharedDatabase());
  const http = await listen("127.0.0.1", 0);
  const logs = [];
  const log = createLogger("info", { write: (line) => logs.push(line) });
  const { values: moduleSettings, problems } = readModuleSettings(catalog, (name) => env[name]?.toString());
  if (problems.length > 0) throw new Error(problems.join("\n"));
  const settings = { moduleSettings, dataDir, publicUrl: http.url, rateLimit: 0, allowPrivateUrls: true };
  const services = await createServices({ catalog, database, log, secrets, ...settings, ...options });
  if (work) await sql("delete from svc_jobs.job");
  const worker = work ? startWorker(services) : undefined;
  http.open(services);

  const server = {
    url: http.url,
    services,
    sql,
    logs,
    workspace: (plan) => newWorkspace(server, plan),
    /** Brings a workspace's delayed jobs of one kind forward to now. */
    hurry: (workspace, job) =>
      sql(
        "update svc_jobs.job set start_after = now() - interval '1 second' where name = $1 and data->>'workspaceId' = $2",
        job,
        workspace.id,
      ),
    /** Runs a workspace's queued jobs of one kind here and now, due or not, for a server without a worker. */
    async runJobs(workspace, name, signal = new AbortController().signal) {
      const attempts = await sql(
        `update svc_jobs.job set state = 'active', retry_count = retry_count + (started_on is not null)::int, started_on = now()
        where name = $1 and data->>'workspaceId' = $2 and state < 'active'
        returning id, data->'data' as data, data->'author' as author, retry_count as "retryCount",
          retry_count >= retry_limit as "isLast", singleton_key as "singletonKey"`,
        name,
        workspace.id,
      );
      const job = jobsOf(services.catalog).find((job) => job.name === name);
      for (const attempt of attempts)
        await runAttempt(services, job, { ...attempt, name, workspaceId: workspace.id }, signal);
      return attempts.length;
    },
    async close() {
      await Promise.all([http.close(), worker?.stop()]);
      await services.queue.close();
    },
  };
  return server;
}

/** A server for the length of a test file or a `describe`. `options` may be a function that gives them. */
export function useServer(options) {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await startServer(typeof options === "function" ? await options() : options));
  });
  afterAll(() => server.close());
  return server;
}
