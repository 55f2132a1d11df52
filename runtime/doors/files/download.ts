import type { Readable } from "node:stream";
import { Blobs } from "../../blobs/blobs.ts";
import type { FileLink } from "../../blobs/links.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { HttpContext } from "../http/exchange.ts";
import { downloadHeaders, etagOf, rangeOf } from "./headers.ts";

export async function download(c: HttpContext, services: Services, link: FileLink): Promise<Response> {
  const { exchange } = c.env;
  const isSameFile = [undefined, etagOf(link.blobId)].includes(c.req.header("if-range"));
  const range = isSameFile ? rangeOf(c.req.header("range"), link.size) : undefined;
  if (range && range.start >= link.size)
    return exchange.respond(416, "", { "content-range": `bytes */${link.size}` });

  const content = await new Blobs(services, link.workspaceId).open(link.blobId, range);
  if (!content) throw new ToolError("NOT_FOUND", "This file no longer exists.");
  const headers = { ...exchange.headers(), ...downloadHeaders(link, range) };
  const body = bodyOf(c, content, Number(headers["content-length"]), services);
  return new Response(body, { status: range ? 206 : 200, headers });
}

/** Streams the file. If the store fails or the client stalls, the status has been sent already, so the stream is cut off. */
function bodyOf(
  c: HttpContext,
  content: Readable,
  length: number,
  { log, transferStallMs }: Services,
): ReadableStream {
  const { outgoing, exchange } = c.env;
  const chunks = content[Symbol.asyncIterator]();
  let stalled: NodeJS.Timeout;
  let sent = 0;
  let isReleased = false;
  const release = () => {
    isReleased = true;
    clearTimeout(stalled);
    content.destroy();
  };
  const cutOff = (controller: ReadableStreamDefaultController) => {
    release();
    if (outgoing) outgoing.destroy();
    else controller.error(new Error("The download was cut off."));
  };
  c.env.download = content;

  return new ReadableStream(
    {
      start(controller) {
        stalled = setTimeout(cutOff, transferStallMs, controller).unref();
        if (outgoing?.destroyed) release();
        else outgoing?.once("close", release);
      },
      cancel: release,
      async pull(controller) {
        try {
          const { done, value } = await chunks.next();
          sent += value?.length ?? 0;
          if (done ? sent < length : sent > length) throw new Error("A stored blob has changed its size.");
          stalled.refresh();
          if (!done) return controller.enqueue(value);
          controller.close();
          // On a socket of ours, the last bytes can still stall.
          if (!outgoing) release();
        } catch (error) {
          if (isReleased) return;
          log.error({ request_id: exchange.id, err: (error as Error).cause ?? error }, "download failed");
          cutOff(controller);
        }
      },
    },
    // With one chunk to spare, a small file is read to its end and closed even if nobody reads the answer.
    { highWaterMark: 2 },
  );
}
