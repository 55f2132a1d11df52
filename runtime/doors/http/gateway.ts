import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { finished } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { createHttpApp, noSuchRoute } from "./app.ts";
import { basePathOf } from "./base-path.ts";
import { Capacity, MOST_REQUESTS, tooBusy } from "./capacity.ts";
import { ANSWER_HEADERS, Exchange, type HttpEnv } from "./exchange.ts";
import { Readiness } from "./readiness.ts";
import { RequestBody } from "./request-body.ts";

export const DRAIN_MS = 10_000;
/** How long a client may leave an answer unread. */
const UNREAD_MS = 10_000;
/** How much of a refused request's body is read and dropped. It is more than the largest upload. */
const MOST_DISCARDED_BYTES = 128 * 2 ** 20;

/** Some load balancers probe with HEAD. Any base path passes, since it is not known before the service has started. */
export const isProbe = (method: string | undefined, url = "") =>
  (method === "GET" || method === "HEAD") && /^[^?]*\/ready(?:\?|$)/.test(url);

/** What stands in front of the routes: readiness, the limit on running requests, and the wait for them at the end. */
export class Gateway {
  readonly #capacity = new Capacity();
  readonly #readiness = new Readiness();
  // A Set that changes this often would keep its old members alive until a full collection.
  readonly #running: HttpEnv["Bindings"][] = [];
  #opened: { services: Services; basePath: string; app: ReturnType<typeof createHttpApp> } | undefined;
  #isClosed = false;

  /** A worker has `healthOnly`: it answers the routes that need no credential, so that it can be probed, and no others. */
  open(services: Services, options?: { healthOnly: boolean }): void {
    services.database.driver.disk?.guard(services.log);
    this.#readiness.open(services);
    const app = createHttpApp(services, options?.healthOnly);
    this.#opened = { services, basePath: basePathOf(services.publicUrl), app };
  }

  /** Makes `/ready` fail, and goes on answering everything else. */
  drain(): void {
    this.#readiness.drain();
  }

  /** Refuses new requests, and gives the running ones until the deadline. Transfers that outlast it are cut off. */
  async close(deadline = Date.now() + DRAIN_MS): Promise<void> {
    this.drain();
    this.#isClosed = true;
    while (this.#running.length > 0 && Date.now() < deadline) await sleep(10);
    for (const { body, download } of this.#running) {
      body.abort();
      download?.destroy();
    }
  }

  /** Never rejects. With `node`, the body is read from Node's own request, which is faster than a web stream. */
  async answer(request: Request, clientAddress?: string, node?: HttpBindings): Promise<Response> {
    const { method } = request;
    if (!this.#opened) return isProbe(method, request.url) ? this.#readiness.answer() : this.#notRunning();
    const { services, basePath, app } = this.#opened;
    const path = app.getPath(request);
    if (path === "/ready" && isProbe(method, path)) return this.#readiness.answer();
    if (this.#isClosed) return this.#notRunning();

    const exchange = new Exchange(services);
    const body = new RequestBody(
      request,
      node?.incoming,
      this.#capacity,
      () => exchange.caller?.workspace.id,
    );
    const env: HttpEnv["Bindings"] = { exchange, body, basePath, clientAddress, outgoing: node?.outgoing };
    const isFull = this.#running.length - this.#capacity.arrivingBodies >= MOST_REQUESTS;
    this.#running.push(env);
    let response: Response;
    try {
      // A busy server is alive, and must not be restarted for it.
      if (isFull && path !== "/v1/health") throw tooBusy();
      // Hono would answer HEAD from a GET route, but the contract has no HEAD.
      if (method === "HEAD") throw noSuchRoute(method, path);
      response = await app.fetch(request, env);
    } catch (thrown) {
      response = exchange.fail(thrown);
    }
    exchange.log(method, response.status);
    body.release();
    const end = () => this.#running.splice(this.#running.indexOf(env), 1);
    if (env.download) finished(env.download, end);
    else end();
    return response;
  }

  /** A listener for `node:http`. Only a process that is ours may have its global `Request` and `Response` replaced by faster ones. */
  listener(options: { hostname: string; overrideGlobalObjects: boolean }) {
    const answer = getRequestListener(
      (request, node) => this.answer(request, node.incoming.socket.remoteAddress, node as HttpBindings),
      { ...options, autoCleanupIncoming: false, errorHandler: () => this.#refuseUrl() },
    );
    return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
      response.once("finish", () => discardRest(request));
      await answer(request, response);
      if (!response.writableFinished) response.setTimeout(UNREAD_MS);
    };
  }

  #refuseUrl(): Response {
    if (!this.#opened) return this.#notRunning();
    const error = new ToolError("NOT_FOUND", "The URL or the Host header is not valid.");
    return new Exchange(this.#opened.services).fail(error);
  }

  #notRunning(): Response {
    const message = `This service has ${this.#isClosed ? "stopped" : "not started yet"}. Retry with backoff and the same Idempotency-Key.`;
    const headers = this.#opened
      ? new Exchange(this.#opened.services).headers()
      : { ...ANSWER_HEADERS, "x-svc-request-id": randomUUID() };
    return new Response(JSON.stringify({ error: { code: "UNAVAILABLE", message } }), {
      status: 503,
      headers,
    });
  }
}

/**
 * A refusal can leave while its request is still being sent. Many clients read nothing until they have sent it all, so
 * closing would show them a reset in place of the reason. Node's time-outs for idle and slow connections still apply.
 */
function discardRest(request: IncomingMessage): void {
  if (request.complete && !request.isPaused()) return;
  const { socket } = request;
  const limit = socket.bytesRead + MOST_DISCARDED_BYTES;
  request.on("data", () => socket.bytesRead > limit && socket.destroySoon()).resume();
}
