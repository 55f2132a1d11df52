import { connect } from "node:net";
import { onTestFinished } from "vitest";

/** A connection that sends exactly these parts. `closed` gives all that it was sent in return. */
export function rawClient({ port }, ...parts) {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  const client = { socket, heard: "", isClosed: false };
  socket.on("data", (bytes) => {
    client.heard += bytes;
  });
  client.closed = new Promise((resolve) =>
    socket.on("close", () => {
      client.isClosed = true;
      resolve(client.heard);
    }),
  );
  for (const part of parts) socket.write(part);
  onTestFinished(() => void socket.destroy());
  return client;
}

/** The head of a tool's call, for a body of this length. */
export function headOf(tool, { token }, length, more = {}) {
  const headers = { host: "127.0.0.1", authorization: `Bearer ${token}`, "content-length": length, ...more };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return `POST /v1/tools/${tool} HTTP/1.1\r\n${lines.join("")}\r\n`;
}

export const statusOf = ({ heard }) => Number(/^HTTP\/1\.1 (\d+)/.exec(heard)?.[1] ?? 0);
