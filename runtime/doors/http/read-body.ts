import type { IncomingMessage } from "node:http";
import { ToolError } from "../../core/errors.ts";

/** Reads a body, and stops keeping it as soon as it passes `limit` bytes. */
export function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const refuse = () =>
      reject(
        new ToolError("PAYLOAD_TOO_LARGE", `The body is over ${limit / 2 ** 20} MiB. Send less at once.`),
      );
    const giveUp = () =>
      reject(new ToolError("INVALID_JSON", "The connection closed before the body ended."));
    if (Number(request.headers["content-length"]) > limit) return refuse();
    if (request.destroyed) return giveUp();

    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      const wasWithin = size <= limit;
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else if (wasWithin) refuse();
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", giveUp);
  });
}
