import { reasonOf } from "../../runtime/client/errors.ts";
import type { Catalog, Tool } from "../../runtime/contract/catalog.ts";
import { pathParameters, type Role, routeOf } from "../../runtime/contract/definitions.ts";
import type { Services } from "../../runtime/core/services.ts";
import { namedRow, query, type Result } from "../../runtime/storage/driver.ts";
import { runJobs } from "../../runtime/testing/jobs.ts";
import { createWorkspace } from "../../runtime/testing/workspace.ts";
import { type Answer, Finding, Skipped } from "./check.ts";
import type { ContractChecker } from "./contract-checker.ts";
import { type Input, type InputSource, upload } from "./example-input.ts";
import { explained } from "./sqlstates.ts";

export interface HarnessOptions {
  /** A server that has no worker, so that nothing acts outward. */
  server: {
    url: string;
    services: Services;
    /** The lines of its log. */
    logs: string[];
    /** Runs SQL that sees every workspace. The embedded database's own connection does. */
    sql?(text: string, ...values: string[]): Promise<Input[]>;
  };
  /** What the checks expect of the server. */
  catalog: Catalog;
  contract: ContractChecker;
  seed: number;
  /** How many inputs are generated for each check. */
  runs: number;
  /** The bytes that an example's `upload:<file name>` stands for. */
  readUpload(filename: string): Promise<Uint8Array>;
}

export type Workspace = Awaited<ReturnType<typeof createWorkspace>>;

/** Someone who can call every tool of a workspace. */
export interface Actor extends InputSource {
  call(tool: string, input: Input): Promise<Answer>;
  /** The key that `call` uses, which may have to be minted first. */
  tokenFor(tool: string): Promise<string>;
}

const LONGEST_CALL_MS = 120_000;
const WORKSPACE_TABLES = `select table_name as name from information_schema.columns
  where table_schema = 'public' and column_name = 'workspace_id' and table_name <> 'svc_receipts' order by 1`;

/** How the checks reach a server: by HTTP with a key, and past the API to see what is stored. */
export class Harness {
  readonly options: HarnessOptions;
  #tables: Promise<string[]> | undefined;

  constructor(options: HarnessOptions) {
    this.options = options;
  }

  /** Every answer is held against the contract. */
  async call(token: string, tool: string, input: Input, idempotencyKey?: string): Promise<Answer> {
    const { server, catalog, contract } = this.options;
    const { method, path } = routeOf(catalog.tools.get(tool) ?? { name: tool });
    const inPath = pathParameters(path);
    const segment = (_: string, name: string) => encodeURIComponent(asText(input[name] ?? "id"));
    const members = Object.entries(input).filter(([name]) => !inPath.includes(name));
    const response = await fetch(server.url + path.replace(/\{(\w+)\}/g, segment), {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(idempotencyKey && { "idempotency-key": idempotencyKey }),
      },
      body: method === "GET" ? undefined : JSON.stringify(Object.fromEntries(members)),
      signal: AbortSignal.timeout(LONGEST_CALL_MS),
    }).catch((error) => {
      throw new Finding(`No answer came (${reasonOf(error)}).`, {
        tool,
        input,
        status: 0,
        text: "",
        data: {},
      });
    });
    const { status, headers } = response;
    const text = await response.text();
    const body = JSON.parse(text);
    const cause = status >= 500 ? this.loggedError(headers.get("x-svc-request-id") ?? "") : undefined;
    const answer = { tool, input, status, text, data: body.data ?? body, error: body.error, cause };
    const problems = contract({
      method,
      path: new URL(response.url).pathname,
      status,
      headers,
      text,
      fields: input.fields,
    });
    if (problems.length > 0)
      throw new Finding(`The answer breaks the contract: ${problems.join("; ")}.`, answer);
    return answer;
  }

  /** The stack of the last error in a line of the log that has this text. */
  loggedError(text: string): string | undefined {
    const line = this.options.server.logs.findLast((line) => line.includes(text) && line.includes('"err":'));
    const { stack, message } = line ? JSON.parse(line).err : ({} as Record<string, string>);
    return explained(stack ?? message);
  }

  workspace(): Promise<Workspace> {
    return createWorkspace(this.options.server.services);
  }

  /** A new workspace, with an actor who is its owner. */
  async owner(): Promise<Actor & { workspace: Workspace }> {
    const workspace = await this.workspace();
    return { ...this.actor(workspace, await workspace.mintKey(workspace.owner.email)), workspace };
  }

  /** Calls with an owner's key. A tool that admits no owner is called by a member of its first role. */
  actor(workspace: Workspace, owner: { token: string }): Actor {
    const { catalog, server } = this.options;
    const keys = new Map<Role, { token: string }>([["owner", owner]]);
    async function tokenFor(name: string) {
      const role = highestRole(catalog.tools.get(name) as Tool);
      const key = keys.get(role) ?? (await workspace.member({ role }));
      keys.set(role, key);
      return key.token;
    }
    const call = async (name: string, input: Input) => this.call(await tokenFor(name), name, input);
    async function ok(name: string, input: Input) {
      const answer = await call(name, input);
      if (answer.status < 300) return answer.data;
      throw new Finding(`Its input comes from ${name}, which answered ${answer.status}.`, answer);
    }
    const scan = () => runJobs(server.services, workspace.id, { name: "artifacts.scan_upload" });
    return {
      call,
      tokenFor,
      ok,
      async upload(filename, content) {
        if (catalog.tools.has("artifact_upload_presign")) return upload({ ok }, scan, filename, content);
        throw new Skipped("An example's `upload:` needs `artifacts` among the `builtins`.");
      },
    };
  }

  async sql(text: string, ...values: string[]): Promise<Input[]> {
    const { sql, services } = this.options.server;
    if (sql) return sql(text, ...values);
    const [result] = (await services.database.driver.batch([query(text, ...values)])) as [Result];
    return Array.from(result.rows, (row) => namedRow(row, result));
  }

  rows(workspace: { id: string }, table: string): Promise<Input[]> {
    return this.sql(`select * from "${table}" where workspace_id = $1`, workspace.id);
  }

  /** The tables that hold workspaces' rows, but for that of the receipts. */
  tables(): Promise<string[]> {
    this.#tables ??= this.sql(WORKSPACE_TABLES).then((rows) => rows.map(({ name }) => name as string));
    return this.#tables;
  }

  /** A digest of each table's rows in a workspace, but for its receipts. An empty table's is null. */
  async digests(workspace: { id: string }): Promise<Input> {
    const digests = (await this.tables()).map(
      (name) =>
        `(select md5(string_agg(t::text, '' order by t::text)) from "${name}" t where workspace_id = $1) as "${name}"`,
    );
    return (await this.sql(`select ${digests.join(", ")}`, workspace.id))[0] as Input;
  }

  /** Makes a call that must leave these workspaces as they were. */
  async withoutChange(workspaces: Workspace[], call: () => Promise<Answer>): Promise<Answer> {
    const digestsOfAll = () => Promise.all(workspaces.map((workspace) => this.digests(workspace)));
    const before = await digestsOfAll();
    const answer = await call();
    const changed = (await digestsOfAll()).flatMap((after, index) =>
      changedTables(before[index] ?? {}, after),
    );
    if (changed.length === 0) return answer;
    throw new Finding(`The call should have been refused, and it changed ${changed.join(", ")}.`, answer);
  }
}

export const changedTables = (before: Input, after: Input) =>
  Object.keys(after).filter((table) => after[table] !== before[table]);

export const highestRole = ({ roles }: Tool) => (roles.includes("owner") ? "owner" : (roles[0] as Role));

/** A URL cannot hold half a surrogate pair. */
const asText = (value: unknown) => (typeof value === "string" ? value.toWellFormed() : JSON.stringify(value));
