import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseEnv } from "node:util";
import type { Catalog } from "../contract/catalog.ts";
import { listen } from "../doors/http/server.ts";
import { Failure } from "../errors/failure.ts";
import type { DestinationStream } from "../log/logger.ts";
import { closeServices, codeOf, loadProjects, openServices } from "../service/installation.ts";
import { readSettings } from "../settings/index.ts";
import { createEmptyDatabase } from "./empty-database.ts";

export type Env = Record<string, string | undefined>;

const DEFAULTS = { SVC_LOG_LEVEL: "error", SVC_RATE_LIMIT: "0" };

/** The settings that a project keeps for its tests. */
export function readTestEnv(root: string): Env {
  const file = join(root, ".env.test");
  return existsSync(file) ? (parseEnv(readFileSync(file, "utf8")) as Env) : {};
}

interface Extras {
  logTo?: DestinationStream;
  /** Gives settings for those that `env` lacks. */
  fallbacks?(catalog: Catalog, url: string): Env;
}

/** A project on a loopback port, with a database and a data folder that last until `close`. It runs no job by itself. */
export async function openThrowawayServer(root: string, env: Env, { logTo, fallbacks }: Extras = {}) {
  const lasting = ["DATABASE_URL", "SVC_DATA_DIR"].find((name) => env[name]);
  if (lasting)
    throw new Failure(`A test server has a throwaway database. Take ${lasting} out of its settings.`);
  const projects = await loadProjects(root);
  const dataDir = mkdtempSync(join(tmpdir(), "svc-test-"));
  const removeFolder = () => rmSync(dataDir, { recursive: true, force: true });
  process.once("exit", removeFolder);
  const undo: (() => unknown)[] = [removeFolder, () => process.off("exit", removeFolder)];
  async function close(): Promise<void> {
    for (const step of undo.splice(0)) await step();
  }
  try {
    const http = await listen("127.0.0.1", 0);
    undo.unshift(http.close);
    const all = { ...DEFAULTS, ...env, ...fallbacks?.(codeOf(projects).catalog, http.url) };
    const settings = { ...readSettings(all, root), dataDir, isDurable: false };
    await createEmptyDatabase(dataDir);
    const services = await openServices(projects, settings, http.url, "to serve", logTo);
    undo.splice(1, 0, () => closeServices(services));
    http.open(services);
    return { url: http.url, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
