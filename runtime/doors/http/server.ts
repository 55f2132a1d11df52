import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerOptions,
  type ServerResponse,
  STATUS_CODES,
} from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import type { Services } from "../../core/services.ts";
import { errorCode, Failure } from "../../errors/failure.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { hostInUrl, isEveryAddress } from "../../settings/host.ts";
import { isUploading } from "../files/upload.ts";
import { createHttpApp } from "./app.ts";
import { isOverCapacity, MOST_CONNECTIONS, releaseBody, tooBusy } from "./capacity.ts";
import { Exchange } from "./exchange.ts";
import { isProbe, Readiness } from "./readiness.ts";

const DRAIN_MS = 10_000;
const TIME_LIMITS: ServerOptions = {
  headersTimeout: 10_000,
  connectionsCheckingInterval: 1000,
  // Longer than the minute for which load balancers keep a connection, so that it never closes under a request of theirs.
  keepAliveTimeout: 75_000,
};
/** How long a client may leave an answer unread. */
const UNREAD_MS = 10_000;
/** More than the largest upload. */
const MOST_DISCARDED_BYTES = 128 * 2 ** 20;

export interface HttpServer {
  /** The address that it listens on, in a form that a client on this machine can use. */
  url: string;
  /** Starts answering. Requests that came before have waited. */
  open(services: Services, options?: { healthOnly: boolean }): void;
  /** Makes `/ready` fail, and goes on answering everything else. */
  drain(): void;
  /** Lets running requests finish, for a while. */
  close(): Promise<void>;
}

type Doors = Record<"answer" | "refuse", ReturnType<typeof getRequestListener>>;

/** Takes the port before anything else is set up, so that a busy one fails at once and leaves nothing behind. */
export async function listen(host: string, port: number, limits?: ServerOptions): Promise<HttpServer> {
  let doors: Doors | undefined;
  const early: Parameters<RequestListener>[] = [];
  // No Set: one that changes this often keeps its old members alive until a full collection.
  const running: ServerResponse[] = [];
  const readiness = new Readiness();
  let isClosing = false;

  const onRequest: RequestListener = async (request, response) => {
    if (!doors && !isProbe(request)) return void early.push([request, response]);
    response.once("finish", () => discardRest(request));
    if (isClosing) response.shouldKeepAlive = false;
    if (!doors || isProbe(request)) return readiness.answer(response);
    // A busy server is alive, and must not be restarted for it.
    const answer =
      isOverCapacity(running.length) && request.url !== "/v1/health" ? doors.refuse : doors.answer;
    running.push(response);
    try {
      await answer(request, response);
    } finally {
      running.splice(running.indexOf(response), 1);
      releaseBody(request);
      if (!response.writableFinished) response.setTimeout(UNREAD_MS);
    }
  };
  // Node would refuse a missing Host or an odd Expect by itself, without our headers.
  const server = createServer({ ...TIME_LIMITS, ...limits, requireHostHeader: false }, onRequest).on(
    "checkExpectation",
    onRequest,
  );
  server.maxConnections = MOST_CONNECTIONS;
  await bind(server, host, port);

  const { address, port: boundPort } = server.address() as AddressInfo;
  const shownHost = hostInUrl(isEveryAddress(address) ? address : host);
  return {
    url: `http://${shownHost}:${boundPort}`,
    open(services, options) {
      services.database.driver.disk?.guard(services.log);
      readiness.open(services);
      const errorHandler = () =>
        new Exchange(services).fail(new ToolError("NOT_FOUND", "The URL or the Host header is not valid."));
      const adapter = { hostname: shownHost, errorHandler, autoCleanupIncoming: false };
      doors = {
        answer: getRequestListener(createHttpApp(services, options?.healthOnly).fetch, adapter),
        refuse: getRequestListener(({ method }) => refuseBusy(services, method), adapter),
      };
      server.on("clientError", (error, socket) => refuseMalformed(services, error, socket));
      for (const [request, response] of early.splice(0)) onRequest(request, response);
    },
    drain: () => readiness.drain(),
    async close() {
      // Told so, a client sends its next request elsewhere.
      isClosing = true;
      readiness.drain();
      for (const response of running) response.shouldKeepAlive = false;
      const deadline = setTimeout(() => server.closeAllConnections(), doors ? DRAIN_MS : 0);
      // A keep-alive connection goes idle only once its request is answered.
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(deadline);
      clearInterval(sweep);
    },
  };
}

function refuseBusy(services: Services, method: string): Response {
  const exchange = new Exchange(services);
  const refusal = exchange.fail(tooBusy());
  exchange.log(method, refusal.status);
  return refusal;
}

/**
 * A refusal can leave while its request is still being sent. Many clients read nothing until they have sent it all, so
 * closing would show them a reset in place of the reason. Node's time-outs for idle and slow connections still apply.
 */
function discardRest(request: IncomingMessage): void {
  if (request.complete) return;
  const { socket } = request;
  const limit = socket.bytesRead + MOST_DISCARDED_BYTES;
  request.on("data", () => socket.bytesRead > limit && socket.destroySoon()).resume();
}

function bind(server: Server, host: string, port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once("error", (error) => {
      const reasons: Record<string, string> = {
        EADDRINUSE: `Port ${port} is in use. Stop what listens there, or set PORT to another.`,
        EACCES: `This user may not listen on port ${port}. Set PORT to one above 1023.`,
      };
      const code = errorCode(error) ?? "";
      reject(
        new Failure(
          reasons[code] ?? `Cannot listen on ${host} (${code}). Set HOST to an address of this machine.`,
        ),
      );
    });
    // Past the usual 511, a burst of new connections would wait for TCP to try again, and be taken for stalled.
    server.listen(port, host, MOST_CONNECTIONS, resolve);
  });
}

/** Even bytes that are no HTTP request get the error envelope and both headers. */
function refuseMalformed(services: Services, error: Error, socket: Duplex): void {
  const code = errorCode(error);
  // Node gives every request five minutes. A file may take longer, as long as it keeps coming.
  if (code === "ERR_HTTP_REQUEST_TIMEOUT" && isUploading(socket)) return;
  if (!socket.writable || !code?.startsWith("HPE_")) {
    socket.destroy();
    return;
  }
  const exchange = new Exchange(services);
  const { status, body } = exchange.describeFailure(
    code === "HPE_HEADER_OVERFLOW"
      ? new ToolError("PAYLOAD_TOO_LARGE", "The request's headers are too large. Send fewer or shorter ones.")
      : new ToolError("INVALID_JSON", "The request is not valid HTTP."),
  );
  const headers = { ...exchange.headers(), "content-length": Buffer.byteLength(body), connection: "close" };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines.join("")}\r\n${body}`);
  exchange.log(undefined, status);
}
