import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { collectDefaultMetrics, Registry } from "prom-client";
import type { Services } from "../core/services.ts";
import { errorCode, Failure } from "../errors/failure.ts";
import { hostInUrl } from "../settings/host.ts";
import type { MetricsSettings } from "../settings/index.ts";
import { backlogGauges } from "./backlog.ts";
import { meterFor } from "./counters.ts";

/** Gauges whose names end as a counter's do, which Prometheus's own checks refuse. Their parts remain. */
const MISNAMED = ["handles", "requests", "resources"].map((what) => `nodejs_active_${what}_total`);

/** Gives the services their meter, and serves it on a port of its own, so that the public one can never show it. */
export async function serveMetrics(services: Services, { host, port }: MetricsSettings) {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const name of MISNAMED) registry.removeSingleMetric(name);
  const refreshBacklog = backlogGauges(services, registry);
  services.meter = meterFor(services, registry);

  const server = createServer(async ({ method, url = "" }, response) => {
    if (method !== "GET" || url.split("?")[0] !== "/metrics")
      return response.writeHead(404).end("Metrics are at GET /metrics.\n");
    try {
      await refreshBacklog();
      const text = await registry.metrics();
      return response.writeHead(200, { "content-type": registry.contentType }).end(text);
    } catch (err) {
      services.log.error({ err }, "metrics not collected");
      return response.writeHead(500).end();
    }
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new Failure(
      `Cannot serve metrics on ${host}, port ${port} (${errorCode(error)}). Change SVC_METRICS_PORT or SVC_METRICS_HOST.`,
    );
  });
  const url = `http://${hostInUrl(host)}:${(server.address() as AddressInfo).port}/metrics`;
  services.log.info({ url }, "serving metrics");
  return {
    url,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
