import type { Readable } from "node:stream";
import { ToolError } from "../../errors/tool-error.ts";
import type { HttpContext } from "../http/exchange.ts";
import { downloadHeaders, etagOf, rangeOf } from "./headers.ts";
import type { Transfer } from "./transfer.ts";

export async function download(c: HttpContext, transfer: Transfer): Promise<Response> {
  const { link, blobs } = transfer;
  const exchange = c.get("exchange");
  const isSameFile = [undefined, etagOf(link.blobId)].includes(c.req.header("if-range"));
  const range = isSameFile ? rangeOf(c.req.header("range"), link.size) : undefined;
  if (range && range.start >= link.size)
    return exchange.respond(416, "", { "content-range": `bytes */${link.size}` });

  const content = await blobs.open(link.blobId, range);
  if (!content) throw new ToolError("NOT_FOUND", "This file no longer exists.");
  const headers = { ...exchange.headers(), ...downloadHeaders(link, range) };
  const body = bodyOf(c, content, Number(headers["content-length"]), transfer);
  return new Response(body, { status: range ? 206 : 200, headers });
}

/** The status has gone out by the time that the store fails, so all that is left is to cut the connection. */
function bodyOf(
  c: HttpContext,
  content: Readable,
  length: number,
  { log, stallMs }: Transfer,
): ReadableStream {
  const { outgoing } = c.env;
  const stalled = setTimeout(() => outgoing.destroy(), stallMs);
  const release = () => {
    clearTimeout(stalled);
    content.destroy();
  };
  if (outgoing.destroyed) release();
  else outgoing.once("close", release);

  const chunks = content[Symbol.asyncIterator]();
  let sent = 0;
  return new ReadableStream({
    cancel: release,
    async pull(controller) {
      try {
        const { done, value } = await chunks.next();
        sent += value?.length ?? 0;
        if (done ? sent < length : sent > length) throw new Error("A stored blob has changed its size.");
        stalled.refresh();
        if (done) controller.close();
        else controller.enqueue(value);
      } catch (error) {
        if (outgoing.destroyed) return;
        log.error(
          { request_id: c.get("exchange").id, err: (error as Error).cause ?? error },
          "download failed",
        );
        outgoing.destroy();
      }
    },
  });
}
