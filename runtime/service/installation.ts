import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createServices } from "../core/create-services.ts";
import { mergeProjects } from "../core/merge-projects.ts";
import { loadTogether, type Project, type ProjectDefinition } from "../core/project.ts";
import type { Services } from "../core/services.ts";
import { noteModulesOff } from "../core/switched-on.ts";
import { Failure } from "../errors/failure.ts";
import { openSecrets } from "../identity/secret-key.ts";
import { createLogger, type DestinationStream } from "../log/logger.ts";
import type { Settings } from "../settings/index.ts";
import { readModuleSettings } from "../settings/modules.ts";
import { importSource } from "../source-files.ts";
import { openWith } from "../storage/open.ts";
import { checkReusedNames } from "./reused-names.ts";
import { findProject, installedPackageFor, PACKAGE_ROOT } from "./roots.ts";
import { type Code, migrateToServe, openUnchanged } from "./schema.ts";

/** The built-in project, and the user's if the folder is in one. */
export async function loadProjects(folder = "."): Promise<[Project, ...Project[]]> {
  const own = findProject(folder);
  if (own) checkCanLoad(own.root);
  const builtIn = await definitionOf(PACKAGE_ROOT);
  return loadTogether(builtIn, own?.baseRoot ? await definitionOf(own.root) : undefined);
}

const registryOf = (root: string) => join(root, "generated/registry.ts");

async function definitionOf(root: string): Promise<ProjectDefinition> {
  return (await importSource<{ project: ProjectDefinition }>(pathToFileURL(registryOf(root)))).project;
}

function checkCanLoad(root: string): void {
  const registry = registryOf(root);
  if (!existsSync(registry)) throw new Failure(`${registry} is missing. Run \`svc generate\`.`);
  if (!readFileSync(registry, "utf8").includes("svc/internal"))
    throw new Failure(`${registry} is from an older svc. Run \`svc generate\`.`);
  const installed = installedPackageFor(root);
  if (!installed) throw new Failure(`The project in ${root} cannot import svc. Install the package there.`);
  // With two copies, neither would recognise the other's errors and pages.
  if (installed !== PACKAGE_ROOT)
    throw new Failure("This project has its own copy of svc. Run that one, with `npx svc`.");
}

/** What the projects' code needs of a database. */
export function codeOf(projects: [Project, ...Project[]]): Code {
  return { catalog: mergeProjects(projects), journals: projects.map(({ journal }) => journal) };
}

/** Only a server migrates. Anything else takes the database as it is, or sets up an empty one. */
export async function openServices(
  projects: [Project, ...Project[]],
  settings: Settings,
  url: string,
  use?: "to serve",
  logTo?: DestinationStream,
): Promise<Services> {
  const code = codeOf(projects);
  const { catalog } = code;
  const declared = readModuleSettings(catalog, settings.readVariable);
  if (use && declared.problems.length > 0) throw new Failure(declared.problems.join("\n"));
  const database = await openWith(settings, (driver) =>
    use ? migrateToServe(driver, code, settings) : openUnchanged(driver, code),
  );
  try {
    const secrets = await openSecrets(database, settings);
    const log = createLogger(settings.logLevel, logTo, declared.secrets);
    await checkReusedNames(database, projects);
    for (const note of noteModulesOff(catalog, use ? "running" : "command"))
      await database.acrossWorkspaces.run(note);
    return await createServices({
      ...settings,
      catalog,
      database,
      secrets,
      moduleSettings: declared.values,
      log,
      publicUrl: settings.publicUrl ?? url,
    });
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function closeServices({ queue, database }: Services): Promise<void> {
  await queue.close();
  await database.close();
}
