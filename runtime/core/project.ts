import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chooseBuiltIns } from "../contract/builtins.ts";
import type { PagesFile } from "../contract/catalog.ts";
import type { Contract } from "../contract/definitions.ts";
import { type OpenApiDocument, servedPart } from "../contract/openapi.ts";
import type { Validator } from "../contract/problems.ts";
import type { Serialisers } from "../contract/serialise.ts";
import type { Journal } from "../storage/migrate.ts";
import { PROJECT_MIGRATIONS } from "../storage/migration-files.ts";
import { checkPackages } from "./packages.ts";

export type Demo = (
  call: (tool: string, input: object) => Promise<unknown>,
  isServed: (tool: string) => boolean,
) => Promise<void>;

type HandlerFile = { handler: unknown; recheck?: unknown };

/** A file that may be loaded only if none of these modules is off. */
type ModuleFile<Exports> = [modules: string[], load: () => Promise<Exports>];

interface Registry {
  root: URL;
  handlers: Record<string, () => Promise<HandlerFile>>;
  validators: ModuleFile<Record<string, Validator>>[];
  serialisers: ModuleFile<Serialisers>[];
  contributions: ModuleFile<Record<string, unknown>>[];
  pages: ModuleFile<PagesFile>[];
  demos: ModuleFile<{ demo: unknown }>[];
}

/** A catalog with its handlers and migrations, none of them loaded yet. The built-in tools are one, and a user's folder is another. */
export interface ProjectDefinition {
  contract: Contract;
  /** For the built-in project, `builtins` names the modules to load. */
  load(builtins?: string[]): Promise<Project>;
}

/** The part of a project that is served, with its code. */
export interface Project {
  definition: ProjectDefinition;
  contract: Contract;
  /** It has the migrations of every module, so that switching one off or on changes no table. */
  journal: Journal;
  handlers: Record<string, HandlerFile>;
  /** By `input_` and a tool's name, or `setting_` and a setting's. */
  validators: Record<string, Validator>;
  serialisers: Serialisers;
  contributions: Record<string, unknown>[];
  pages: (() => Promise<PagesFile>)[];
  demos: (() => Promise<{ demo: unknown }>)[];
  openApi(): OpenApiDocument;
}

/** Called by `generated/registry.ts`. */
export function defineProject(registry: Registry): ProjectDefinition {
  const folder = fileURLToPath(registry.root);
  const read = (file: string) => JSON.parse(readFileSync(join(folder, "generated", file), "utf8"));
  const whole: Contract = read("contract.json");

  async function load(builtins?: string[]): Promise<Project> {
    const contract = chooseBuiltIns(whole, builtins);
    checkPackages(contract.modules);
    const isOff = (module: string) => module in whole.modules && !(module in contract.modules);
    const served = <Exports>(files: ModuleFile<Exports>[]) =>
      files.flatMap(([modules, load]) => (modules.some(isOff) ? [] : [load]));
    const loaded = <Exports>(files: ModuleFile<Exports>[]) =>
      Promise.all(served(files).map((load) => load()));
    const [handlers, validators, serialisers, contributions] = await Promise.all([
      Promise.all(contract.tools.map(async ({ name }) => [name, await registry.handlers[name]?.()])),
      loaded(registry.validators),
      loaded(registry.serialisers),
      loaded(registry.contributions),
    ]);
    return {
      definition,
      contract,
      journal: { project: contract.project, folder: join(folder, PROJECT_MIGRATIONS) },
      handlers: Object.fromEntries(handlers),
      validators: Object.assign({}, ...validators),
      serialisers: {
        outputs: Object.assign({}, ...serialisers.map(({ outputs }) => outputs)),
        events: Object.assign({}, ...serialisers.map(({ events }) => events)),
      },
      contributions,
      pages: served(registry.pages),
      demos: served(registry.demos),
      openApi: () => servedPart(read("openapi.json"), whole, contract),
    };
  }
  const definition = { contract: whole, load };
  return definition;
}

/** Loads the built-in modules that a user's project has chosen, and then that project. */
export async function loadTogether(
  builtIn: ProjectDefinition,
  own?: ProjectDefinition,
): Promise<[Project, ...Project[]]> {
  const chosen = await builtIn.load(own?.contract.builtins);
  return own ? [chosen, await own.load()] : [chosen];
}
