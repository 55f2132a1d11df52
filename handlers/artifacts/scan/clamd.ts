import { connect, type Socket } from "node:net";
import type { Readable } from "node:stream";
import { quoted } from "svc/internal";

export interface Clamd {
  url: string;
  signal?: AbortSignal;
  /** How long it may stay silent. By default a little over clamd's own limit on one scan. */
  patienceMs?: number;
}

export type ClamdAnswer = { kind: "ok" } | { kind: "too_large" } | { kind: "found"; name: string };

const CONNECT_MS = 5000;
const PATIENCE_MS = 150_000;
const LONGEST_REPLY = 4096;

/** Streams the content to clamd. Anything but a whole verdict on all of it throws. */
export async function askClamd(clamd: Clamd, content: Readable): Promise<ClamdAnswer> {
  const { reply, isAllSent } = await exchange(clamd, content);
  const name = /^stream: (.+) FOUND$/.exec(reply)?.[1];
  if (reply.startsWith("INSTREAM size limit exceeded") || name?.startsWith("Heuristics.Limits.Exceeded"))
    return { kind: "too_large" };
  if (name !== undefined) return { kind: "found", name };
  if (reply === "stream: OK" && isAllSent) return { kind: "ok" };
  throw new Error(`clamd gave no verdict on the whole file. It said ${quoted(reply)}.`);
}

function exchange({ url, signal, patienceMs = PATIENCE_MS }: Clamd, content: Readable) {
  const { protocol, hostname, port, pathname } = new URL(url);
  const address =
    protocol === "unix:"
      ? { path: decodeURIComponent(pathname) }
      : { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 3310) };
  const socket = connect({ ...address, timeout: CONNECT_MS });
  const abandon = () => socket.destroy(new Error("The scan was abandoned."));
  signal?.addEventListener("abort", abandon);

  let [received, isAllSent] = ["", false];
  return new Promise<{ reply: string; isAllSent: boolean }>((resolve, reject) => {
    content.on("error", reject);
    socket.on("connect", () => {
      socket.setTimeout(patienceMs);
      send(socket, content, () => {
        isAllSent = true;
      }).catch(reject);
    });
    socket.setEncoding("utf8").on("data", (text) => {
      received += text;
      const end = received.indexOf("\0");
      if (end >= 0) resolve({ reply: received.slice(0, end).trim(), isAllSent });
      else if (received.length > LONGEST_REPLY)
        reject(new Error("What answers at SVC_CLAMD_URL is not clamd."));
    });
    socket.on("timeout", () => reject(new Error("clamd did not answer in time.")));
    socket.on("error", (error) => reject(new Error(`No verdict from clamd at ${url}: ${error.message}`)));
    socket.on("close", () => reject(new Error("clamd closed the connection without a verdict.")));
  }).finally(() => {
    signal?.removeEventListener("abort", abandon);
    socket.destroy();
    content.destroy();
  });
}

async function send(socket: Socket, content: Readable, onAllSent: () => void): Promise<void> {
  socket.write("zINSTREAM\0");
  for await (const chunk of content) {
    const length = Buffer.alloc(4);
    length.writeUInt32BE(chunk.length);
    await new Promise((written) => socket.write(Buffer.concat([length, chunk]), written));
    // clamd answers an oversize stream and hangs up. A write before that answer is read would lose it to EPIPE.
    await new Promise(setImmediate);
    if (socket.destroyed) return;
  }
  socket.write(Buffer.alloc(4));
  onAllSent();
}
