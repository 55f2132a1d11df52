import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerOptions,
  STATUS_CODES,
} from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import { ToolError } from "../../core/errors.ts";
import type { Services } from "../../core/services.ts";
import { errorCode, Failure } from "../../failure.ts";
import { isUploading } from "../files/upload.ts";
import { createHttpApp } from "./app.ts";
import { Exchange } from "./exchange.ts";

const DRAIN_MS = 10_000;
/** More than the largest upload. */
const MOST_DISCARDED_BYTES = 128 * 2 ** 20;

export interface HttpServer {
  /** The address that it listens on, in a form that a client on this machine can use. */
  url: string;
  /** Starts answering. Requests that came before have waited. */
  open(services: Services, options?: { healthOnly: boolean }): void;
  /** Lets running requests finish, for a while. */
  close(): Promise<void>;
}

/** Takes the port before anything else is set up, so that a busy one fails at once and leaves nothing behind. */
export async function listen(host: string, port: number, limits?: ServerOptions): Promise<HttpServer> {
  let answer: RequestListener | undefined;
  const early: Parameters<RequestListener>[] = [];
  const onRequest: RequestListener = (request, response) => {
    response.once("finish", () => discardRest(request));
    if (answer) answer(request, response);
    else early.push([request, response]);
  };
  // Node would refuse a missing Host or an odd Expect by itself, without our headers.
  const server = createServer({ ...limits, requireHostHeader: false }, onRequest).on(
    "checkExpectation",
    onRequest,
  );
  await bind(server, host, port);

  const { address, port: boundPort } = server.address() as AddressInfo;
  const shownHost =
    address === "0.0.0.0" || address === "::" ? "localhost" : host.includes(":") ? `[${host}]` : host;
  return {
    url: `http://${shownHost}:${boundPort}`,
    open(services, options) {
      const errorHandler = () =>
        new Exchange(services).fail(new ToolError("NOT_FOUND", "The URL or the Host header is not valid."));
      answer = getRequestListener(createHttpApp(services, options?.healthOnly).fetch, {
        hostname: shownHost,
        errorHandler,
        autoCleanupIncoming: false,
      });
      server.on("clientError", (error, socket) => refuseMalformed(services, error, socket));
      for (const [request, response] of early.splice(0)) answer(request, response);
    },
    async close() {
      const deadline = setTimeout(() => server.closeAllConnections(), answer ? DRAIN_MS : 0);
      // A keep-alive connection goes idle only once its request is answered.
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(deadline);
      clearInterval(sweep);
    },
  };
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
    server.listen(port, host, resolve);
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
