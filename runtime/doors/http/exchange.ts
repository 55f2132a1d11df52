import type { ServerResponse } from "node:http";
import type { Readable } from "node:stream";
import type { Context } from "hono";
import { v7 as newId } from "uuid";
import { toToolError } from "../../core/errors.ts";
import type { Services } from "../../core/services.ts";
import type { Caller } from "../../identity/caller.ts";
import type { RequestBody } from "./request-body.ts";

export interface HttpEnv {
  /** What the gateway gives the routes with each request. */
  Bindings: {
    exchange: Exchange;
    body: RequestBody;
    /** The path of the public URL, which goes in front of every link. It is "" if there is none. */
    basePath: string;
    /** The sender's IP address. It is absent if the host application did not pass one. */
    clientAddress: string | undefined;
    /** Absent unless the request came through our own Node listener. */
    outgoing: ServerResponse | undefined;
    /** Set by a route that streams its answer. The request counts as running until this has closed. */
    download?: Readable;
  };
}
export type HttpContext = Context<HttpEnv>;

export const ANSWER_HEADERS = {
  "content-type": "application/json; charset=utf-8",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};

/** One HTTP exchange: the request's id, the headers of its answer, and its line in the log. */
export class Exchange {
  /** It rises with time, so that the index of receipts by request grows only at its end. */
  readonly id = newId();
  readonly #services: Services;
  readonly #started = performance.now();
  /** Set by the route. The path as sent is never logged, since a caller may put a secret there. */
  route: string | undefined;
  caller: Caller | undefined;
  /** The `WWW-Authenticate` header of a 401. */
  challenge = "Bearer";
  #errorCode: string | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  headers(): Record<string, string> {
    return {
      ...ANSWER_HEADERS,
      "x-svc-request-id": this.id,
      "x-svc-api-version": this.#services.catalog.version,
    };
  }

  /** `extraHeaders` add to those that every answer has, or replace them. */
  respond(status: number, body: string, extraHeaders?: Record<string, string>): Response {
    return new Response(body, { status, headers: Object.assign(this.headers(), extraHeaders) });
  }

  /** The status and envelope for any failure. A cause that the caller may not see goes to the log. */
  describeFailure(thrown: unknown): { status: number; body: string } {
    const { catalog, log } = this.#services;
    const { code, message, cause } = toToolError(thrown, catalog.errors);
    const status = catalog.errors[code]?.status ?? 500;
    this.#errorCode = code;
    if (status >= 500 && cause !== undefined)
      log.error({ request_id: this.id, err: cause }, "request failed");
    return { status, body: JSON.stringify({ error: { code, message } }) };
  }

  fail(thrown: unknown): Response {
    const { status, body } = this.describeFailure(thrown);
    return this.respond(status, body, status === 401 ? { "www-authenticate": this.challenge } : undefined);
  }

  log(method: string | undefined, status: number): void {
    this.#services.meter?.countResponse(status);
    this.#services.log.info(
      {
        request_id: this.id,
        method,
        route: this.route,
        status,
        code: this.#errorCode,
        ms: Math.round((performance.now() - this.#started) * 10) / 10,
        org: this.caller?.workspace.org,
        key_id: this.caller?.key?.id,
      },
      "request",
    );
  }
}
