import type { IncomingMessage } from "node:http";
import { ToolError } from "../../errors/tool-error.ts";
import { Arrival, TINY_BODY, tooBusy } from "./capacity.ts";

/** A body must grow by this much in each period, or end. */
const PACE = { bytes: 64 * 1024, periodMs: 10_000 };
const NO_BYTES = Buffer.alloc(0);

const tooLarge = (limit: number) =>
  new ToolError(
    "PAYLOAD_TOO_LARGE",
    `The body is over ${limit < 2 ** 20 ? `${limit / 1024} KiB` : `${limit / 2 ** 20} MiB`}. Send less at once.`,
  );
const cutShort = () => new ToolError("INVALID_JSON", "The connection closed before the body ended.");

/** Reads a body, and stops keeping it as soon as it passes `limit` bytes. */
export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  if (Number(request.headers["content-length"]) > limit) throw tooLarge(limit);
  if (request.destroyed) throw cutShort();
  // Most bodies have come whole by the time that their caller is authorised.
  if (request.complete && request.readableLength <= Math.min(limit, TINY_BODY))
    return request.read() ?? NO_BYTES;

  const arrival = new Arrival();
  try {
    const body = Buffer.concat((await collect(request, limit, arrival)).splice(0));
    await arrival.admit(request, body);
    return body;
  } finally {
    arrival.end();
  }
}

function collect(request: IncomingMessage, limit: number, arrival: Arrival): Promise<Buffer[]> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let sizeBefore = 0;
    const pace = setInterval(() => {
      if (size - sizeBefore < PACE.bytes) request.destroy();
      sizeBefore = size;
    }, PACE.periodMs);

    function stop(error?: ToolError): void {
      clearInterval(pace);
      request.off("data", keep).off("end", stop).off("close", giveUp);
      if (error) reject(error);
      else resolve(chunks);
    }
    function keep(chunk: Buffer): void {
      size += chunk.length;
      if (size > limit) stop(tooLarge(limit));
      else if (!arrival.growTo(size)) stop(tooBusy());
      else chunks.push(chunk);
    }
    const giveUp = () => stop(cutShort());
    request.on("data", keep).on("end", stop).on("close", giveUp);
  });
}
