import type { Readable } from "node:stream";
import { Blobs } from "../../blobs/blobs.ts";
import type { FileLink } from "../../blobs/links.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { HttpContext } from "../http/exchange.ts";
import { cutOff } from "../http/request-body.ts";

const uploading = new WeakSet<Readable>();

/** Whether this body is an authorised upload, which has a time-out of its own. */
export const isUploading = (body: Readable) => uploading.has(body);

/** Until `end`, the body may take any time, as long as `progress` keeps being called. */
export function watchUpload(body: Readable, stallMs: number) {
  const stalled = setTimeout(cutOff, stallMs, body);
  uploading.add(body);
  return {
    progress: () => stalled.refresh(),
    end() {
      clearTimeout(stalled);
      uploading.delete(body);
    },
  };
}

export async function upload(c: HttpContext, services: Services, link: FileLink): Promise<Response> {
  const declared = c.req.header("content-length");
  if (declared !== undefined && Number(declared) !== link.size) throw wrongSize(Number(declared), link.size);
  const content = exactly(link.size, c.env.body.stream, services.transferStallMs);
  const { size_bytes, sha256 } = await new Blobs(services, link.workspaceId).write(content, link.blobId);
  return c.env.exchange.respond(200, JSON.stringify({ size_bytes, sha256 }));
}

async function* exactly(size: number, body: Readable, stallMs: number): AsyncIterable<Buffer> {
  const watch = watchUpload(body, stallMs);
  let received = 0;
  try {
    // The socket must stay open for the refusal.
    for await (const chunk of body.iterator({ destroyOnReturn: false })) {
      received += chunk.length;
      if (received > size) break;
      yield chunk;
      watch.progress();
    }
  } catch {
    throw new ToolError("INVALID_FIELD", "The connection closed before the file ended. Send it again.");
  } finally {
    watch.end();
  }
  if (received !== size) throw wrongSize(received, size);
}

function wrongSize(received: number, size: number): ToolError {
  const [code, comparison] = received > size ? ["PAYLOAD_TOO_LARGE", "more"] : ["INVALID_FIELD", "less"];
  return new ToolError(
    code,
    `The body is ${comparison} than the ${size} bytes that this upload was declared with.`,
  );
}
