import type { IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import type { Hono } from "hono";
import { Blobs } from "../../blobs/blobs.ts";
import { type FileLink, LINK_SECONDS, verifyLink } from "../../blobs/links.ts";
import { ToolError } from "../../core/errors.ts";
import type { Services } from "../../core/services.ts";
import type { HttpContext, HttpEnv } from "../http/exchange.ts";
import { downloadHeaders, rangeOf } from "./headers.ts";

/** Signed URLs. The tool that gave one out has authorised it, so they take no token. */
export function addFileRoutes(app: Hono<HttpEnv>, services: Services): void {
  app.on(["GET", "PUT"], "/files/:claims/:filename", (c) => {
    c.get("exchange").route = "/files/{link}";
    const link = verifyLink(services.secrets, { ...c.req.query(), ...c.req.param() });
    if (link?.method !== c.req.method) {
      const message = `This link is not valid for ${c.req.method}. One lasts ${LINK_SECONDS / 60} minutes; call the tool again for another.`;
      throw new ToolError("FORBIDDEN", message);
    }
    return (link.method === "GET" ? download : upload)(c, new Blobs(services, link.workspaceId), link);
  });
}

async function download(c: HttpContext, blobs: Blobs, link: FileLink): Promise<Response> {
  const range = rangeOf(c.req.header("range"), link.size);
  const content = await blobs.open(link.blobId, range);
  if (!content) throw new ToolError("NOT_FOUND", "This file no longer exists.");
  const headers = { ...c.get("exchange").headers(), ...downloadHeaders(link, range) };
  // Node's own conversion counts chunks as if they were bytes, and so would read far ahead.
  const body = Readable.toWeb(content, { strategy: { highWaterMark: 4 } }) as ReadableStream;
  return new Response(body, { status: range ? 206 : 200, headers });
}

async function upload(c: HttpContext, blobs: Blobs, { blobId, size }: FileLink): Promise<Response> {
  const declared = c.req.header("content-length");
  if (declared !== undefined && Number(declared) !== size) throw wrongSize(Number(declared), size);
  const { size_bytes, sha256 } = await blobs.write(exactly(size, c.env.incoming), blobId);
  return c.get("exchange").respond(200, JSON.stringify({ size_bytes, sha256 }));
}

async function* exactly(size: number, request: IncomingMessage): AsyncIterable<Buffer> {
  let received = 0;
  try {
    // The socket must stay open for the refusal.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      received += chunk.length;
      if (received > size) break;
      yield chunk;
    }
  } catch {
    throw new ToolError("INVALID_FIELD", "The connection closed before the file ended. Send it again.");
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
