import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { Blobs } from "../../blobs/blobs.ts";
import { verifyLink } from "../../blobs/links.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { watchUpload } from "../files/upload.ts";
import type { HttpContext } from "../http/exchange.ts";
import { Form, type PostedFile } from "./form.ts";

interface UploadRules {
  /** A longer file is cut off one byte past this, so that its size shows that it was too long. */
  largestBytes: number;
  /** Whether the fields so far allow a file. If not, none of it is stored, and the form comes without it. It may throw. */
  admit(form: Form): boolean;
  /** Throws unless the fields so far are worth reading on. */
  check?(form: Form): void;
}

const damaged = () => new ToolError("INVALID_FIELD", "The upload did not arrive whole. Send it again.");

export const isMultipart = (c: HttpContext) =>
  c.req.header("content-type")?.startsWith("multipart/form-data") === true;

/** Reads a multipart form with at most one file, which waits on disk until `use` has ended. */
export function withPostedFile<Value>(
  services: Services,
  c: HttpContext,
  rules: UploadRules,
  use: (form: Form) => Promise<Value>,
): Promise<Value> {
  return services.scratch.withPath(async (path) => {
    const fields = new URLSearchParams();
    const file = await receive(services, c, path, fields, rules);
    const form = new Form(fields, file && { ...file, sendTo: (url) => put(services, url, path, file.size) });
    return use(form);
  });
}

async function receive(
  services: Services,
  c: HttpContext,
  path: string,
  fields: URLSearchParams,
  { largestBytes, admit, check }: UploadRules,
): Promise<Omit<PostedFile, "sendTo"> | undefined> {
  const parser = parserFor(c.req.header("content-type") ?? "", largestBytes + 1);
  const body = c.env.body.stream;
  const stop = new AbortController();
  const watch = watchUpload(body, services.transferStallMs);
  let saving: ReturnType<typeof receive> | undefined;
  try {
    await new Promise((resolve, reject) => {
      parser.on("field", (name, value) => {
        fields.append(name, value);
        try {
          check?.(new Form(fields));
        } catch (error) {
          reject(error);
        }
      });
      parser.on("file", (_name, content, filename, _encoding, contentType) => {
        content.on("error", () => reject(damaged()));
        // A file field that was left empty is still sent, without a name.
        if (!filename) return content.resume();
        saving = (async () => {
          check?.(new Form(fields));
          if (!admit(new Form(fields))) return void content.on("data", watch.progress);
          const target = createWriteStream(path);
          const hash = createHash("sha256");
          content.on("data", watch.progress).on("data", (chunk) => hash.update(chunk));
          await pipeline(content, target, { signal: stop.signal });
          return {
            filename: unescaped(filename),
            contentType,
            size: target.bytesWritten,
            sha256: hash.digest("hex"),
          };
        })();
        return saving.catch(reject);
      });
      parser.on("finish", resolve).on("error", () => reject(damaged()));
      if (body.destroyed) reject(damaged());
      body.on("close", () => body.readableEnded || reject(damaged())).pipe(parser);
    });
    return await saving;
  } catch (error) {
    // The socket must stay open for the refusal, and the file be closed before it is removed.
    body.unpipe(parser);
    stop.abort();
    await saving?.catch(() => undefined);
    throw error;
  } finally {
    watch.end();
  }
}

/**
 * A browser sends a quotation mark in a name as `%22` and a line break as `%0D` or `%0A`, but leaves `%` as it is. So a
 * name with any other such escape had them all along, like one that was saved from a URL.
 */
function unescaped(filename: string): string {
  if (/%(?!22|0D|0A)[0-9A-F]{2}/.test(filename)) return filename;
  return filename.replaceAll("%22", '"').replace(/(?:%0[DA])+/g, " ");
}

function parserFor(contentType: string, fileSize: number) {
  try {
    const limits = { files: 1, fileSize, fields: 20, fieldSize: 64 * 1024 };
    return new Busboy({ headers: { "content-type": contentType }, limits });
  } catch {
    throw damaged();
  }
}

/** Does what a PUT to the URL would do, without a trip through the network. */
async function put(services: Services, uploadUrl: string, path: string, size: number): Promise<void> {
  const { pathname, searchParams } = new URL(uploadUrl);
  const [claims, filename] = pathname.split("/").slice(-2);
  const link = verifyLink(services.secrets, { ...Object.fromEntries(searchParams), claims, filename });
  if (link?.method !== "PUT" || link.size !== size) throw new Error("This is no upload URL for this file.");
  await new Blobs(services, link.workspaceId).write(createReadStream(path), link.blobId);
}
