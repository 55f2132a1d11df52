// `svc/testing`: what a project's own tests stand on, under any test runner.
import type { Approval } from "../../generated/types.ts";
import type { ClientOptions } from "../client/transport.ts";
import type { Services } from "../core/services.ts";
import type { Plan } from "../identity/plans.ts";
import { projectRoot } from "../service/roots.ts";
import { type JobSelection, runJobs, runSchedule } from "./jobs.ts";
import { type Env, openThrowawayServer, readTestEnv } from "./server.ts";
import { createWorkspace, type MemberOptions } from "./workspace.ts";

type Members = Record<string, unknown>;

export interface TestServerOptions<Client> {
  /** `createClient` of the project's `generated/client.ts`, which gives each member's `client` its type. */
  createClient(options: ClientOptions): Client;
  /** Settings, over those in the project's `.env.test`. `process.env` is never read. */
  env?: Env;
  /** The project's folder, or one inside it. The default is the working folder. */
  root?: string | URL;
}

export interface TestServer<Client> {
  url: string;
  workspace(options?: { plan?: Plan }): Promise<TestWorkspace<Client>>;
  /** Stops the server, and removes its database and files. */
  close(): Promise<void>;
}

export interface TestMember<Client> {
  id: string;
  email: string;
  token: string;
  /** Calls with the member's key, and never retries. */
  client: Client;
  /** Calls a tool by the console's door, and gives its `data`. */
  inConsole(tool: string, input?: Members): Promise<Members>;
}

export interface TestWorkspace<Client> {
  id: string;
  org: string;
  owner: TestMember<Client>;
  member(options?: MemberOptions): Promise<TestMember<Client>>;
  /** Calls a tool by the operator's door, and gives its `data`. */
  admin(tool: string, input?: Members): Promise<Members>;
  /** Approves as the owner and carries the card out, even if it acts outward or starts an undo. The answer has its `result` or `error`. */
  approve(card: { id: string }): Promise<Approval>;
  reject(card: { id: string }, reason?: string): Promise<Approval>;
  /** Runs this workspace's due jobs and those that they queue, and gives their names. It throws if one fails. */
  runJobs(options?: JobSelection): Promise<string[]>;
  /** Runs a job that has a schedule, for `dueAt` or else for the schedule's next time. It throws if that fails. */
  runSchedule(name: string, dueAt?: Date): Promise<void>;
}

/** Serves the project from a new, empty database. Give each test a `workspace()` of its own, and they can share it. */
export async function startTestServer<Client>(
  options: TestServerOptions<Client>,
): Promise<TestServer<Client>> {
  const { createClient, env } = options ?? {};
  if (typeof createClient !== "function")
    throw new TypeError("startTestServer needs { createClient }, from the project's generated/client.ts.");
  const root = projectRoot(options.root);
  const { url, services, close } = await openThrowawayServer(root, { ...readTestEnv(root), ...env });
  const clientFor = (token: string) => createClient({ url, token, retries: 0 });
  return { url, close, workspace: ({ plan } = {}) => testWorkspace(services, clientFor, plan) };
}

async function testWorkspace<Client>(
  services: Services,
  clientFor: (token: string) => Client,
  plan?: Plan,
): Promise<TestWorkspace<Client>> {
  const { id, org, owner, admin, inConsole, mintKey, member, decide } = await createWorkspace(services, plan);
  const withClient = ({
    id,
    email,
    token,
  }: Pick<TestMember<Client>, "id" | "email" | "token">): TestMember<Client> => ({
    id,
    email,
    token,
    client: clientFor(token),
    inConsole: (tool, input) => inConsole(email, tool, input),
  });
  return {
    id,
    org,
    admin,
    owner: withClient({ id: owner.id, ...(await mintKey(owner.email)) }),
    member: async (options) => withClient(await member(options)),
    approve: (card) => decide(card.id, "approved"),
    reject: (card, reason) => decide(card.id, "rejected", reason),
    runJobs: (selection) => runJobs(services, id, selection),
    runSchedule: (name, dueAt) => runSchedule(services, id, name, dueAt),
  };
}
