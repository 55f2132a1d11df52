import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { startWorker } from "../../core/jobs/worker.ts";
import { listen } from "../../doors/http/server.ts";
import { type OperatorRequest, operate } from "../../doors/operator/operate.ts";
import { serveOperator } from "../../doors/operator/socket.ts";
import { Failure } from "../../errors/failure.ts";
import { isSuspended } from "../../identity/suspension.ts";
import { closeServices, loadProjects, openServices } from "../../service/installation.ts";
import { lockDatabase } from "../../service/lock.ts";
import { findProject } from "../../service/roots.ts";
import { readSettings } from "../../settings/index.ts";
import { ensureDemo } from "../demo.ts";
import { type Printing, print } from "../output.ts";
import { shrinkHeap } from "../shrink-heap.ts";
import { stopSignal } from "../stop-signal.ts";
import { welcome } from "../welcome.ts";
import { HOW_TO_RESUME } from "./resume.ts";

interface ServeFlags extends Printing {
  demo?: boolean;
  role: "api" | "worker" | "all";
}

export async function serve(flags: ServeFlags): Promise<void> {
  const settings = readSettings(process.env, findProject()?.root ?? ".");
  const isEmbedded = settings.databaseUrl === undefined;
  if (isEmbedded && flags.role !== "all") {
    throw new Failure(
      "The embedded database has room for one server, which must do everything. Set DATABASE_URL, or drop --role.",
      2,
    );
  }
  const stopped = stopSignal();
  // At the end: stop taking work, close the database, and only then let another process have it.
  const [intake, holdings]: [(() => unknown)[], (() => unknown)[]] = [[], []];
  try {
    const http = await listen(settings.host, settings.port);
    intake.push(http.close);
    holdings.unshift(await lockDatabase(settings, "serve"));
    const projects = await loadProjects();
    const services = await openServices(projects, settings, http.url, "to serve");
    holdings.unshift(() => closeServices(services));
    if (settings.metrics) {
      const { serveMetrics } = await import("../../metrics/listener.ts");
      holdings.unshift((await serveMetrics(services, settings.metrics)).close);
    }
    if (isEmbedded) {
      await services.queue.recoverAll();
      intake.push(
        await serveOperator(settings.dataDir, (request: OperatorRequest) => operate(services, request)),
      );
    }

    // V8 takes the database driver's objects for long-lived, and each would keep its rows until a full collection.
    setFlagsFromString("--no-allocation-site-pretenuring");

    const demo = flags.demo ? await ensureDemo(services, projects) : undefined;
    shrinkHeap();
    intake.push(services.scratch.keepSwept(services.log));
    if (flags.role !== "api") intake.push(startWorker(services).stop);
    const suspended = await isSuspended(services.database);
    if (suspended) services.log.warn("suspended after a restore, until `svc admin resume`");
    const greeting = welcome(http.url, settings, demo) + (suspended ? `\n${HOW_TO_RESUME}\n` : "");
    print(flags, { url: http.url, demo, ...(suspended && { suspended }) }, greeting);
    http.open(services, { healthOnly: flags.role === "worker" });
    // Everything but files works without the store, so a server starts anyway.
    services.blobStore
      .check?.()
      .catch((error) => services.log.error({ err: error.cause }, "file store unusable"));
    await stopped;
    // A load balancer needs a few failed probes before it stops sending requests here.
    http.drain();
    await sleep(settings.drainDelaySeconds * 1000);
  } finally {
    await Promise.all(intake.map((stop) => stop()));
    for (const release of holdings) await release();
  }
}
