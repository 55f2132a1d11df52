import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { v7 as newId } from "uuid";
import type { JobQueue } from "../jobs/queue.ts";
import type { Database } from "../storage/database.ts";
import { REMOVE_UNKEPT_BLOB } from "./lifetime.ts";
import { unsignedPath } from "./links.ts";
import type { Scratch } from "./scratch.ts";
import { type BlobStore, type ByteRange, keyOf, type StoredBlob } from "./store.ts";

/** How long a blob waits to be kept. It outlasts every retry of a job. */
const UNKEPT_SECONDS = 2 * 24 * 60 * 60;

type Content = Uint8Array | AsyncIterable<Uint8Array>;

export interface BlobServices {
  database: Database;
  queue: JobQueue;
  blobStore: BlobStore;
  scratch: Scratch;
}

interface Download {
  blob_id: string;
  size_bytes: number;
  content_type: string;
  filename: string;
}

/**
 * One workspace's bytes, streamed. Write outside a transaction, in `prepare` or a job, then call `keepBlob` inside
 * one. A blob that is not kept within two days is removed.
 */
export class Blobs {
  readonly #services: BlobServices;
  readonly #workspaceId: string;

  constructor(services: BlobServices, workspaceId: string) {
    this.#services = services;
    this.#workspaceId = workspaceId;
  }

  async write(content: Content, id = newId()): Promise<StoredBlob> {
    const [blob] = await this.writeAsFile((path) => writeFile(path, content), id);
    return blob;
  }

  /** Stores the file that `make` writes at the path, and also gives what `make` returned. */
  writeAsFile<Value>(make: (path: string) => Promise<Value>, id = newId()): Promise<[StoredBlob, Value]> {
    const { scratch, database, queue, blobStore } = this.#services;
    return scratch.withPath(async (path) => {
      const value = await make(path);
      const content = await digestOf(path);
      await database.transaction(this.#workspaceId, async (transaction) =>
        queue.enqueuer(transaction, this.#workspaceId)(
          REMOVE_UNKEPT_BLOB,
          { id },
          { delaySeconds: UNKEPT_SECONDS },
        ),
      );
      await blobStore.put(keyOf(this.#workspaceId, id), path, content);
      return [{ id, ...content }, value];
    });
  }

  /** Undefined if there is no such blob. */
  open(id: string, range?: ByteRange): Promise<Readable | undefined> {
    return this.#services.blobStore.open(keyOf(this.#workspaceId, id), range);
  }

  /** Lends the blob as a local file, for a worker to read. It must not be changed. */
  async readAsFile<Value>(id: string, use: (path: string) => Promise<Value>): Promise<Value> {
    const { blobStore, scratch } = this.#services;
    const content = await this.open(id);
    if (!content) throw new Error(`The blob ${id} is missing from the store.`);
    if (blobStore.pathOf) {
      content.destroy();
      return use(blobStore.pathOf(keyOf(this.#workspaceId, id)));
    }
    return scratch
      .withPath(async (path) => {
        await pipeline(content, createWriteStream(path));
        return use(path);
      })
      .finally(() => content.destroy());
  }

  /** The value for an output's `signed_url` member, which the caller gets as a short-lived URL. */
  downloadReference({ blob_id, size_bytes, content_type, filename }: Download): string {
    const link = { workspaceId: this.#workspaceId, blobId: blob_id, size: size_bytes, filename };
    return unsignedPath({ ...link, method: "GET", contentType: content_type });
  }

  /** As `downloadReference`, for a PUT of exactly `size` bytes. Each PUT replaces the last, so keep only a copy. */
  uploadReference(id: string, size: number): string {
    const link = { workspaceId: this.#workspaceId, blobId: id, size };
    return unsignedPath({ ...link, method: "PUT", contentType: "", filename: "upload" });
  }
}

/** A transaction holds a connection, which must not wait for a store. */
export type BlobReferences = Pick<Blobs, "downloadReference" | "uploadReference">;

export async function digestOf(path: string): Promise<Omit<StoredBlob, "id">> {
  const hash = createHash("sha256");
  let size_bytes = 0;
  for await (const chunk of createReadStream(path)) {
    hash.update(chunk);
    size_bytes += chunk.length;
  }
  return { size_bytes, sha256: hash.digest("hex") };
}
