import {
  createServer,
  type RequestListener,
  type Server,
  type ServerOptions,
  type ServerResponse,
  STATUS_CODES,
} from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import type { Services } from "../../core/services.ts";
import { errorCode, Failure } from "../../errors/failure.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { hostInUrl, isEveryAddress } from "../../settings/host.ts";
import { isUploading } from "../files/upload.ts";
import { MOST_CONNECTIONS } from "./capacity.ts";
import { Exchange } from "./exchange.ts";
import { DRAIN_MS, Gateway, isProbe } from "./gateway.ts";

const TIME_LIMITS: ServerOptions = {
  headersTimeout: 10_000,
  connectionsCheckingInterval: 1000,
  // Longer than the minute for which load balancers keep a connection, so that it never closes under a request of theirs.
  keepAliveTimeout: 75_000,
};

export interface HttpServer extends Pick<Gateway, "open" | "drain" | "close"> {
  /** The address that it listens on, in a form that a client on this machine can use. */
  url: string;
}

/**
 * The HTTP server of `svc serve`. It takes the port before anything else is set up, so that a busy one fails at once
 * and leaves nothing behind. Requests that come before `open` wait for it.
 */
export async function listen(host: string, port: number, limits?: ServerOptions): Promise<HttpServer> {
  const server = createServer({ ...TIME_LIMITS, ...limits, requireHostHeader: false });
  server.maxConnections = MOST_CONNECTIONS;
  await bind(server, host, port);
  const { address, port: boundPort } = server.address() as AddressInfo;
  const hostname = hostInUrl(isEveryAddress(address) ? address : host);

  const gateway = new Gateway();
  const answer = gateway.listener({ hostname, overrideGlobalObjects: true });
  let early: Parameters<RequestListener>[] | undefined = [];
  const running: ServerResponse[] = [];
  const onRequest: RequestListener = async (request, response) => {
    if (early && !isProbe(request.method, request.url)) return void early.push([request, response]);
    if (!server.listening) response.shouldKeepAlive = false;
    running.push(response);
    await answer(request, response);
    running.splice(running.indexOf(response), 1);
  };
  // Node would refuse a missing Host or an odd Expect by itself, without our headers.
  server.on("request", onRequest).on("checkExpectation", onRequest);

  return {
    url: `http://${hostname}:${boundPort}`,
    open(services, options) {
      gateway.open(services, options);
      server.on("clientError", (error, socket) => {
        // Node gives every request five minutes. A file may take longer, as long as it keeps coming.
        const isSlowUpload =
          errorCode(error) === "ERR_HTTP_REQUEST_TIMEOUT" &&
          running.some(({ req }) => req.socket === socket && isUploading(req));
        if (!isSlowUpload) refuseMalformed(services, error, socket);
      });
      const waiting = early ?? [];
      early = undefined;
      for (const [request, response] of waiting) onRequest(request, response);
    },
    drain: () => gateway.drain(),
    async close() {
      gateway.drain();
      // A client that is told to close its connection sends its next request elsewhere.
      for (const response of running) response.shouldKeepAlive = false;
      const deadline = Date.now() + DRAIN_MS;
      const cutOff = setTimeout(() => server.closeAllConnections(), early ? 0 : DRAIN_MS);
      // A keep-alive connection goes idle only once its request is answered.
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(cutOff);
      clearInterval(sweep);
      // A request whose client has gone may still be running.
      await gateway.close(deadline);
    },
  };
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
