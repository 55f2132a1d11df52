// The one sequence that starts and stops a service, whether `svc serve` runs it or another application does.
import { setTimeout as sleep } from "node:timers/promises";
import { startWorker } from "../core/jobs/worker.ts";
import type { Project } from "../core/project.ts";
import type { Services } from "../core/services.ts";
import { catchUpModules } from "../core/switched-on.ts";
import type { Gateway } from "../doors/http/gateway.ts";
import { type OperatorRequest, operate } from "../doors/operator/operate.ts";
import { serveOperator } from "../doors/operator/socket.ts";
import { Failure } from "../errors/failure.ts";
import { isSuspended } from "../identity/suspension.ts";
import type { DestinationStream } from "../log/logger.ts";
import type { Settings } from "../settings/index.ts";
import { closeServices, loadProjects, openServices } from "./installation.ts";
import { lockDatabase } from "./lock.ts";

export const ROLES = ["all", "api", "worker"] as const;
export type Role = (typeof ROLES)[number];

export interface StartOptions {
  /** A folder of the project. */
  root: string;
  settings: Settings;
  role: Role;
  /** What takes the requests. It is closed with everything else, also when the start fails. */
  http: Pick<Gateway, "open" | "drain" | "close">;
  /** The public URL, unless the settings have one. */
  url: string;
  log?: DestinationStream;
  /** Runs when the database is open, before any request or job. */
  prepare?(services: Services, projects: [Project, ...Project[]]): Promise<void>;
}

export function checkRole(role: Role, { databaseUrl }: Settings, option: string): void {
  if (!ROLES.includes(role)) throw new Failure(`${option} must be one of ${ROLES.join(", ")}.`, 2);
  if (databaseUrl === undefined && role !== "all") {
    throw new Failure(
      `The embedded database has room for one server, which must do everything. Set DATABASE_URL, or drop ${option}.`,
      2,
    );
  }
}

/** A start that fails has closed whatever it had opened. */
export async function startService({ root, settings, role, http, url, log, prepare }: StartOptions) {
  const intake: (() => unknown)[] = [() => http.close()];
  const resources: (() => unknown)[] = [];
  /** Stops taking work, then closes the database, and only then lets another process have it. No failure skips a step. */
  async function close(): Promise<void> {
    const attempt = async (step: () => unknown) => step();
    const outcomes = await Promise.allSettled(intake.map(attempt));
    for (const release of resources) outcomes.push(...(await Promise.allSettled([attempt(release)])));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  try {
    resources.unshift(await lockDatabase(settings, "serve"));
    const projects = await loadProjects(root);
    const services = await openServices(projects, settings, url, "to serve", log);
    resources.unshift(() => closeServices(services));
    await catchUpModules(services);
    if (settings.metrics) {
      const { serveMetrics } = await import("../metrics/listener.ts");
      resources.unshift((await serveMetrics(services, settings.metrics)).close);
    }
    if (settings.databaseUrl === undefined) {
      await services.queue.recoverAll();
      intake.push(
        await serveOperator(settings.dataDir, (request: OperatorRequest) => operate(services, request)),
      );
    }
    await prepare?.(services, projects);
    intake.push(services.scratch.keepSwept(services.log));
    if (role !== "api") intake.push(startWorker(services).stop);
    const suspended = await isSuspended(services.database);
    if (suspended) services.log.warn("suspended after a restore, until `svc admin resume`");
    http.open(services, { healthOnly: role === "worker" });
    // Everything but files works without the store, so a server starts anyway.
    services.blobStore
      .check?.()
      .catch((error) => services.log.error({ err: error.cause }, "file store unusable"));

    async function stop(): Promise<void> {
      // A load balancer needs a few failed probes before it stops sending requests here.
      http.drain();
      if (settings.drainDelaySeconds > 0) await sleep(settings.drainDelaySeconds * 1000);
      await close();
    }
    return { services, suspended, stop };
  } catch (error) {
    // The reason for the failed start matters more than a failure to tidy up after it.
    await close().catch(() => {});
    throw error;
  }
}
