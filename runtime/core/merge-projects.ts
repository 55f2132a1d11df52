import { filterEntries } from "../contract/builtins.ts";
import type { Catalog, Setting, Tool } from "../contract/catalog.ts";
import { type Contract, ROLES, routeKey, routeOf, type ToolDefinition } from "../contract/definitions.ts";
import { mergeOpenApi, type OpenApiDocument } from "../contract/openapi.ts";
import { Failure } from "../errors/failure.ts";
import { checkSchedule } from "../jobs/schedule.ts";
import { moduleJobs } from "./contributions.ts";
import type { Project } from "./project.ts";

export function mergeProjects(projects: [Project, ...Project[]]): Catalog {
  const contracts = projects.map(({ contract }) => contract);
  refuseCollisions(contracts);
  const merged = <Part extends "modules" | "scopes" | "errors" | "events">(part: Part): Contract[Part] =>
    Object.assign(Object.create(null), ...contracts.map((contract) => contract[part]));

  const tools = projects.flatMap((project) =>
    project.contract.tools.map((tool) => ({
      ...withCode(tool, project),
      isBuiltIn: project === projects[0],
    })),
  );
  const scopes = Object.entries(merged("scopes")).map(([scope, { description }]) => {
    const inScope = tools.filter((tool) => tool.scope === scope);
    const roles = ROLES.filter((role) => inScope.some((tool) => tool.roles.includes(role)));
    // As in the contract, which has only what the API serves.
    const served = inScope.filter(({ doors }) => doors.includes("api"));
    return { scope, description, tools: served.map(({ name }) => name), roles };
  });

  const contributions = projects.flatMap((project) => project.contributions);
  const jobs = moduleJobs({ contributions });
  const [builtIn, own] = projects;
  const builtInJobs = moduleJobs(builtIn);
  const clash = jobs.find(
    (job, index) =>
      (job.name.startsWith("svc.") && !builtInJobs.includes(job)) ||
      jobs.findIndex(({ name }) => name === job.name) < index,
  );
  if (clash) throw new Failure(`The job name ${clash.name} is taken. Start it with its module's name.`);
  for (const job of jobs) if (job.schedule !== undefined) checkSchedule(job);

  const whole = builtIn.definition.contract;
  const [modules, events] = [merged("modules"), merged("events")];
  const resources = Object.assign({}, ...contracts.map((contract) => contract.resources));
  const offTools = whole.tools.filter(({ name }) => !tools.some((tool) => tool.name === name));
  return {
    title: own?.contract.title,
    version: (own ?? builtIn).contract.version,
    modules,
    errors: merged("errors"),
    events,
    resources,
    off: {
      resources: filterEntries(whole.resources ?? {}, (name) => !(name in resources)),
      modules: filterEntries(whole.modules, (name) => !(name in modules)),
      events: filterEntries(whole.events, (name) => !(name in events)),
      tools: new Map(offTools.map((tool) => [tool.name, tool])),
    },
    eventSerialisers: Object.assign({}, ...projects.map(({ serialisers }) => serialisers.events)),
    tools: new Map(tools.map((tool) => [tool.name, tool])),
    scopes: scopes.sort((a, b) => (a.scope < b.scope ? -1 : 1)),
    settings: projects.flatMap(settingsOf),
    pages: projects.flatMap(({ pages }) => pages),
    contributions,
    openApi: () => (own ? openApiOf(builtIn, own) : builtIn.openApi()),
  };
}

/** A project with a title of its own is not published under the built-in licence. */
function openApiOf(builtIn: Project, own: Project): OpenApiDocument {
  const [base, added] = [builtIn.openApi(), own.openApi()];
  const { title } = own.contract;
  const info = {
    ...base.info,
    ...(title && { license: undefined }),
    ...added.info,
    title: title ?? base.info.title,
  };
  return { ...mergeOpenApi(base, added), info };
}

function settingsOf({ contract, validators }: Project): Setting[] {
  return Object.values(contract.modules).flatMap(({ settings = {} }) =>
    Object.entries(settings).map(
      ([name, setting]) => ({ ...setting, name, validate: validators[`setting_${name}`] }) as Setting,
    ),
  );
}

function withCode(
  tool: ToolDefinition,
  { handlers, validators, serialisers }: Project,
): Omit<Tool, "isBuiltIn"> {
  const [file, validate] = [handlers[tool.name], validators[`input_${tool.name}`]];
  if (!validate) throw new Failure(`generated/ has no validator for ${tool.name}. Run \`svc generate\`.`);
  if (!file?.handler) throw new Failure(`handlers/${tool.module}/${tool.name}.ts must export \`handler\`.`);
  const serialise = serialisers.outputs[tool.name] as Tool["serialise"];
  return { ...tool, validate, serialise, handler: file.handler, recheck: file.recheck as Tool["recheck"] };
}

/** The generator checks this too, but a project may have been generated against an older built-in catalog. */
function refuseCollisions(contracts: Contract[]): void {
  const owners = new Map<string, Contract>();
  for (const contract of contracts) {
    const claims = [
      `the project name ${contract.project}`,
      ...(["modules", "scopes", "errors", "events", "types"] as const).flatMap((part) =>
        Object.keys(contract[part]).map((name) => `the ${part.slice(0, -1)} ${name}`),
      ),
      ...contract.tools.flatMap((tool) => [
        `the tool ${tool.name}`,
        `the route POST /v1/${tool.module}/${tool.action}`,
        `the route ${routeKey(routeOf(tool))}`,
      ]),
    ];
    for (const claim of claims) {
      const owner = owners.get(claim);
      if (owner)
        throw new Failure(
          `Projects ${owner.project} and ${contract.project} both declare ${claim}. Rename one.`,
        );
      owners.set(claim, contract);
    }
  }
}
