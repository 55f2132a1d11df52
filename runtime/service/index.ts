// `svc/service`: the service as a part of another application.
import type { IncomingMessage, ServerResponse } from "node:http";
import { resolve } from "node:path";
import { Gateway } from "../doors/http/gateway.ts";
import { Failure } from "../errors/failure.ts";
import { readSettings } from "../settings/index.ts";
import { projectRoot } from "./roots.ts";
import { checkRole, startService } from "./start.ts";

export interface ServiceOptions {
  /** The project's folder, or one inside it. The default is the working folder. */
  root?: string | URL;
  /** Where people reach the service, with the path that it is mounted at. The default is `SVC_PUBLIC_URL`. */
  publicUrl?: string;
  /** The settings, in place of `process.env`. */
  env?: Record<string, string | undefined>;
  role?: "all" | "api" | "worker";
  /** Takes each line of the log, in place of standard error. */
  log?: { write(line: string): unknown };
}

/** Who sent a request: `{ clientAddress }`, or the `c.env` of a Hono application on Node. */
export interface Connection {
  clientAddress?: string;
  incoming?: { socket: { remoteAddress?: string } };
}

/** Each member works without its object, so it can be passed on as it is. */
export interface Service {
  fetch(request: Request, connection?: Connection | unknown): Promise<Response>;
  /** A request listener for `node:http` or Express. */
  listener(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Opens and migrates the database, and starts running jobs. */
  start(): Promise<void>;
  /** Lets running requests and jobs finish, and closes everything. */
  stop(): Promise<void>;
}

/** Checks the options and the settings, and opens nothing before `start`. */
export function createService(options: ServiceOptions = {}): Service {
  const { role = "all", log, env = process.env, publicUrl = env.SVC_PUBLIC_URL } = options;
  const root = projectRoot(options.root);
  const dataDir = env.SVC_DATA_DIR && resolve(root, env.SVC_DATA_DIR);
  const settings = readSettings({ ...env, SVC_PUBLIC_URL: publicUrl, SVC_DATA_DIR: dataDir }, root);
  const url = settings.publicUrl;
  if (url === undefined) {
    throw new Failure(
      "Give publicUrl, or set SVC_PUBLIC_URL, to where people reach the service, such as http://localhost:3000/svc.",
    );
  }
  checkRole(role, settings, "role");

  const newGateway = () => {
    const gateway = new Gateway();
    return {
      gateway,
      listener: gateway.listener({ hostname: new URL(url).host, overrideGlobalObjects: false }),
    };
  };
  let current = newGateway();
  let started: { stop(): Promise<void> } | undefined;
  // Starts and stops run one after another, in the order in which they were asked for.
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = (step: () => Promise<void>) => {
    const done = last.then(step);
    last = done.catch(() => {});
    return done;
  };

  return {
    async fetch(request, connection) {
      const { clientAddress, incoming } = (connection ?? {}) as Connection;
      const response = await current.gateway.answer(
        request,
        clientAddress ?? incoming?.socket?.remoteAddress,
      );
      return request.method === "HEAD" ? new Response(null, response) : response;
    },
    listener: (request, response) => current.listener(request, response),
    start: () =>
      inTurn(async () => {
        if (started) return;
        current = newGateway();
        started = await startService({ root, settings, role, url, log, http: current.gateway });
      }),
    stop: () =>
      inTurn(async () => {
        const stopping = started;
        started = undefined;
        await stopping?.stop();
      }),
  };
}
