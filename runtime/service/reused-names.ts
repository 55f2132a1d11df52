// Keys, cards, subscriptions and queued jobs refer to things by name. A project may reuse the names of a built-in module
// that is off, so the database records enough to keep an old reference from reaching a new thing.
import { and, arrayOverlaps, inArray, isNull, like, or } from "drizzle-orm";
import { chooseBuiltIns } from "../contract/builtins.ts";
import type { Contract } from "../contract/definitions.ts";
import { moduleJobs } from "../core/contributions.ts";
import type { Project } from "../core/project.ts";
import { Failure } from "../errors/failure.ts";
import { dbOf } from "../identity/store.ts";
import { apiKeys, installation, workspaces } from "../identity/tables.ts";
import type { Database } from "../storage/database.ts";

const SERVED = "served_module:";
const REUSED = "reused_scope:";

const storedNames = ({ modules, scopes, events, tools }: Contract) => [
  ...Object.keys(modules).map((name) => `the module ${name}`),
  ...Object.keys(scopes).map((name) => `the scope ${name}`),
  ...Object.keys(events).map((name) => `the event ${name}`),
  ...tools.map(({ name }) => `the tool ${name}`),
];

export async function checkReusedNames(database: Database, [builtIn, own]: [Project, ...Project[]]) {
  const db = dbOf(database);
  const whole = builtIn.definition.contract;
  const facts = await db
    .select({ name: installation.name })
    .from(installation)
    .where(or(like(installation.name, `${SERVED}%`), like(installation.name, `${REUSED}%`)));
  const recorded = (prefix: string) =>
    facts.flatMap(({ name }) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
  // A database with data and no record is from before modules could be switched off.
  const isOld =
    facts.length === 0 && (await db.select({ id: workspaces.id }).from(workspaces).limit(1)).length > 0;
  const served = [...recorded(SERVED), ...Object.keys((isOld ? whole : builtIn.contract).modules)];

  if (own) refuseNamesOf(chooseBuiltIns(whole, served), builtIn, own);

  const returned = recorded(REUSED).filter((scope) => scope in builtIn.contract.scopes);
  if (returned.length > 0) {
    const holdsOne = and(arrayOverlaps(apiKeys.scopes, returned), isNull(apiKeys.revoked_at));
    const [key] = await db.select({ id: apiKeys.id }).from(apiKeys).where(holdsOne).limit(1);
    if (key) {
      throw new Failure(
        `The key ${key.id} was granted one of this project's own scopes (${returned.join(", ")}), and would gain the built-in one of that name. Switch that module off again, and revoke such keys first.`,
      );
    }
    await db.delete(installation).where(
      inArray(
        installation.name,
        returned.map((scope) => REUSED + scope),
      ),
    );
  }

  const reused = Object.keys(own?.contract.scopes ?? {}).filter((scope) => scope in whole.scopes);
  const missing = [...served.map((module) => SERVED + module), ...reused.map((scope) => REUSED + scope)]
    .filter((name) => !facts.some((fact) => fact.name === name))
    .map((name) => ({ name, value: "" }));
  if (missing.length > 0) await db.insert(installation).values(missing).onConflictDoNothing();
}

/** `earlier` is every part of the built-in contract that the database has ever served. */
function refuseNamesOf(earlier: Contract, builtIn: Project, own: Project): void {
  const taken = storedNames(earlier);
  const isOff = (module = "") => module in earlier.modules && !(module in builtIn.contract.modules);
  const [clash] = [
    ...storedNames(own.contract).filter((name) => taken.includes(name)),
    ...moduleJobs(own).flatMap(({ name }) => (isOff(name.split(".")[0]) ? `the job ${name}` : [])),
  ];
  if (clash === undefined) return;
  throw new Failure(
    `The project declares ${clash}, a name that belongs to a built-in module which this database has served. Stored keys, cards or jobs may still mean the built-in one. Rename it, or use a new database.`,
  );
}
