import { chmodSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Failure } from "../../errors/failure.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { socketFolder } from "../../storage/folder-lock.ts";
import { connectTo, listenAt } from "../../storage/local-socket.ts";

// The embedded database has room for one process, so `svc admin` hands its request to the server that holds it.
// Each side sends one JSON value and closes its half of the connection.

type Data = Record<string, unknown>;
type Reply = { data: Data } | { error: { code: string; message: string } };

const socketPath = (dataDir: string) => join(socketFolder(dataDir), "operator.sock");

/** The socket stays open after the value has been read, for the reply. */
const receive = <Message>(socket: Socket) =>
  json(socket.iterator({ destroyOnReturn: false })) as Promise<Message>;

/** The caller holds the data folder's lock, so a socket already there is a dead server's. */
export async function serveOperator<Request>(dataDir: string, answer: (request: Request) => Promise<Data>) {
  const path = socketPath(dataDir);
  const server = createServer({ allowHalfOpen: true }, async (socket) => {
    socket.on("error", () => socket.destroy());
    const reply: Reply = await receive<Request>(socket)
      .then(answer)
      .then(
        (data) => ({ data }),
        (error) => ({
          error: { code: error instanceof ToolError ? error.code : "INTERNAL", message: error.message },
        }),
      );
    socket.end(JSON.stringify(reply));
  });
  rmSync(path, { force: true });
  await listenAt(server, path);
  chmodSync(path, 0o600);
  return async function close(): Promise<void> {
    rmSync(path, { force: true });
    await new Promise((resolve) => server.close(resolve));
  };
}

/** The running server's answer, or nothing if no server is listening. */
export async function askServer(dataDir: string, request: unknown): Promise<Data | undefined> {
  const socket = await connectTo(socketPath(dataDir));
  if (!socket) return undefined;
  socket.end(JSON.stringify(request));
  const reply = await receive<Reply>(socket).catch(() => {
    throw new Failure("The server stopped before it answered. The command may or may not have taken effect.");
  });
  if ("data" in reply) return reply.data;
  throw new ToolError(reply.error.code, reply.error.message);
}
