import { randomUUID } from "node:crypto";
import { isDeleteScope } from "../contract/resource.ts";
import { dataOf } from "../core/call.ts";
import { invoke } from "../core/invoke.ts";
import type { Demo, Project } from "../core/project.ts";
import type { Services } from "../core/services.ts";
import { hashOfJson } from "../core/validate.ts";
import { operate } from "../doors/operator/operate.ts";
import { ToolError } from "../errors/tool-error.ts";
import { keyAuthenticator, memberCaller } from "../identity/authenticate.ts";
import type { Caller } from "../identity/caller.ts";
import { readFact, settleFact } from "../identity/installation.ts";
import { withAdvisoryLock } from "../storage/advisory-lock.ts";

export const DEMO_OWNER = "owner@example.com";
const DEMO_ORG = "demo_org";

type Call = Parameters<Demo>[0];

/** What a module's `demo.ts` exports. */
interface DemoFile {
  demo: unknown;
  workspaceName?: string;
  /** A tool that needs no input and shows the demo's data, for the first call that the greeting suggests. */
  firstTool?: string;
  /** Runs once all the data is in. It has a key do harm for a newcomer to undo, and gives the greeting's words about that. */
  mess?(call: Call, isServed: (tool: string) => boolean, withToken: (token: string) => Call): Promise<string>;
}

export interface DemoWorkspace {
  org: string;
  /** Present at the start that made the workspace, and at the first start with other scopes. */
  token?: string;
  /** This, `first_tool` and `first_undo` are present only at the start that made the workspace. */
  sign_in_url?: string;
  first_tool?: string;
  first_undo?: string;
}

/** Makes the demo workspace once, however many servers start together. */
export function ensureDemo(services: Services, projects: Project[]): Promise<DemoWorkspace> {
  return withAdvisoryLock(services.database.driver, DEMO_ORG, () => findOrMakeDemo(services, projects));
}

async function findOrMakeDemo(services: Services, projects: Project[]): Promise<DemoWorkspace> {
  const existing = await readFact(services.database, DEMO_ORG);
  if (existing !== undefined) return { org: existing, token: await keyForNewScopes(services, existing) };

  const files: DemoFile[] = await Promise.all(projects.flatMap(({ demos }) => demos.map((load) => load())));
  const name = files.find((file) => file.workspaceName)?.workspaceName ?? "Demo";
  const first_tool = files.find((file) => file.firstTool)?.firstTool ?? "whoami";
  const created = await operate(services, {
    target: "new",
    tool: "workspace_create",
    input: { name, owner: DEMO_OWNER },
  });
  const org = created.org as string;
  const first_undo = await fillDemo(services, org, files);
  const token = await mintKey(services, org);
  const { url } = await operate(services, { person: DEMO_OWNER, action: "sign-in-link" });
  // The workspace is recorded last, so that after an interrupted start the next one makes a complete demo.
  await settleFact(services.database, DEMO_ORG, org);
  return { org, token, sign_in_url: url as string, first_tool, first_undo };
}

/** The demo's data goes in through the tools, as its owner would enter it. It gives the words about the mess, if one is made. */
export async function fillDemo(
  services: Services,
  org: string,
  files: DemoFile[],
  owner = DEMO_OWNER,
): Promise<string | undefined> {
  const callAs =
    (caller: Caller | Promise<Caller>): Call =>
    async (tool, input) => {
      const readInput = () => JSON.parse(JSON.stringify(input));
      return dataOf(
        await invoke(services, { caller: await caller, tool, requestId: randomUUID(), readInput }),
      );
    };
  const call = callAs((await memberCaller(services.database, "console", org, owner)) as Caller);
  const isServed = (tool: string) => services.catalog.tools.has(tool);
  for (const { demo } of files) await (demo as Demo)(call, isServed);
  const withToken = (token: string) => callAs(keyAuthenticator(services.database)(token, "api"));
  return files.find((file) => file.mess)?.mess?.(call, isServed, withToken);
}

/** A key never gains a scope, so without this a tool that was just added would refuse the demo's key. */
async function keyForNewScopes(services: Services, org: string): Promise<string | undefined> {
  if ((await readFact(services.database, scopesFact(services))) !== undefined) return undefined;
  return mintKey(services, org).catch((error) => {
    // The demo's owner may have been deactivated since, which is no reason not to start.
    if (error instanceof ToolError) return undefined;
    throw error;
  });
}

async function mintKey(services: Services, org: string): Promise<string> {
  const scopes = services.catalog.scopes
    .filter(({ scope, roles }) => roles.includes("owner") && !isDeleteScope(scope))
    .map(({ scope }) => scope);
  const input = { email: DEMO_OWNER, scopes, name: "Demo" };
  const { id, token } = await operate(services, { target: { org }, tool: "workspace_key_create", input });
  await settleFact(services.database, scopesFact(services), id as string);
  return token as string;
}

/** The name of the fact that is recorded once a demo key has been minted with exactly this catalog's scopes. */
const scopesFact = ({ catalog }: Services) =>
  `demo_key:${hashOfJson(catalog.scopes.map(({ scope }) => scope).sort())}`;
