import { setTimeout as sleep } from "node:timers/promises";
import type { OperatorRequest } from "../doors/operator/operate.ts";
import { askServer } from "../doors/operator/socket.ts";
import { Failure } from "../errors/failure.ts";
import { tryLockDatabase } from "../service/lock.ts";
import { projectRoot } from "../service/roots.ts";
import { hostInUrl } from "../settings/host.ts";
import { readSettings, type Settings } from "../settings/index.ts";

const WAIT_MS = 60_000;
const NOT_LISTENING = Symbol("no server is listening");

export type Ask = <Data>(request: OperatorRequest) => Promise<Data>;

/** Runs `work` against the database: directly, or through the server that holds the embedded one. */
export async function asOperator<Value>(work: (ask: Ask) => Promise<Value>): Promise<Value> {
  const settings = readSettings(process.env, projectRoot());
  return directlyOrThroughServer(settings, () => directly(settings, work), work);
}

/** Runs `direct` if this process can lock the database. Otherwise it runs `work`, which asks the server that holds the lock. */
export async function directlyOrThroughServer<Value>(
  settings: Settings,
  direct: () => Promise<Value>,
  work: (ask: Ask) => Promise<Value>,
): Promise<Value> {
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    const attempt = await tryLockDatabase(settings, "admin");
    if (!attempt.holder) return direct().finally(attempt.release);
    try {
      return await work(
        async (request) =>
          ((await askServer(settings.dataDir, request)) ?? Promise.reject(NOT_LISTENING)) as never,
      );
    } catch (error) {
      // The lock's holder is another command, or a server that is starting or stopping.
      if (error !== NOT_LISTENING) throw error;
    }
    if (Date.now() > deadline) {
      throw new Failure(
        `The data folder ${settings.dataDir} is locked by process ${attempt.holder.pid}, which does not answer.`,
      );
    }
    await sleep(50 + Math.random() * 150);
  }
}

/** The runtime is loaded only here, since a command that a server answers does not need it. */
async function directly<Value>(settings: Settings, work: (ask: Ask) => Promise<Value>): Promise<Value> {
  const [{ closeServices, loadProjects, openServices }, { operate }] = await Promise.all([
    import("../service/installation.ts"),
    import("../doors/operator/operate.ts"),
  ]);
  const services = await openServices(
    await loadProjects(),
    settings,
    `http://${hostInUrl(settings.host)}:${settings.port}`,
  );
  return work((request) => operate(services, request) as never).finally(() => closeServices(services));
}
