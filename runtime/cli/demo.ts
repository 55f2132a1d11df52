import { randomUUID } from "node:crypto";
import { isDeleteScope } from "../contract/resource.ts";
import { dataOf } from "../core/call.ts";
import { invoke } from "../core/invoke.ts";
import type { Demo, Project } from "../core/project.ts";
import type { Services } from "../core/services.ts";
import { hashOfJson } from "../core/validate.ts";
import { operate } from "../doors/operator/operate.ts";
import { ToolError } from "../errors/tool-error.ts";
import { memberCaller } from "../identity/authenticate.ts";
import type { Caller } from "../identity/caller.ts";
import { readFact, settleFact } from "../identity/installation.ts";
import { withAdvisoryLock } from "../storage/advisory-lock.ts";

export const DEMO_OWNER = "owner@example.com";
const DEMO_ORG = "demo_org";

/** What a module's `demo.ts` exports. */
interface DemoFile {
  demo: unknown;
  workspaceName?: string;
  /** A tool that needs no input and shows the demo's data, for the first call that the greeting suggests. */
  firstTool?: string;
}

export interface DemoWorkspace {
  org: string;
  /** Present at the start that made the workspace, and at the first start with other scopes. */
  token?: string;
  /** This and `first_tool` are present only at the start that made the workspace. */
  sign_in_url?: string;
  first_tool?: string;
}

/** Makes the demo workspace once, however many servers start together. */
export function ensureDemo(services: Services, projects: Project[]): Promise<DemoWorkspace> {
  return withAdvisoryLock(services.database.driver, DEMO_ORG, () => findOrMakeDemo(services, projects));
}

/** The demo's data goes in through the tools, as its owner would enter it. */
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
  const caller = (await memberCaller(services.database, "console", org, DEMO_OWNER)) as Caller;
  const call = async (tool: string, input: object) => {
    const readInput = () => JSON.parse(JSON.stringify(input));
    return dataOf(await invoke(services, { caller, tool, requestId: randomUUID(), readInput }));
  };
  for (const { demo } of files) await (demo as Demo)(call, (tool) => services.catalog.tools.has(tool));
  const token = await mintKey(services, org);
  const { url } = await operate(services, { person: DEMO_OWNER, action: "sign-in-link" });
  // The workspace is recorded last, so that after an interrupted start the next one makes a complete demo.
  await settleFact(services.database, DEMO_ORG, org);
  return { org, token, sign_in_url: url as string, first_tool };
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
