import { writeFile } from "node:fs/promises";
import { digestOf } from "../blobs/blobs.ts";
import type { Scratch } from "../blobs/scratch.ts";
import { type BlobStore, keyOf } from "../blobs/store.ts";
import { isUuid } from "../contract/formats.ts";
import type { BlobEntry } from "./entries.ts";
import { damaged } from "./frames.ts";

/** The store may be the very one that was backed up, as when only the database moves. */
export class BlobLoader {
  readonly #store: BlobStore;
  readonly #scratch: Scratch;
  readonly #added: string[] = [];

  constructor(store: BlobStore, scratch: Scratch) {
    this.#store = store;
    this.#scratch = scratch;
  }

  async load({ workspace_id, id, sha256 }: BlobEntry, content: AsyncIterable<Buffer>): Promise<void> {
    if (!isUuid(workspace_id) || !isUuid(id)) throw damaged("a file has a name that is no id");
    const key = keyOf(workspace_id, id);
    const existing = await this.#store.open(key);
    existing?.destroy();
    await this.#scratch.withPath(async (path) => {
      await writeFile(path, content);
      const found = await digestOf(path);
      // What is there is replaced only by bytes that are known to be right.
      if (existing && found.sha256 !== sha256) return;
      if (!existing) this.#added.push(key);
      await this.#store.put(key, path, found);
    });
  }

  /** Removes what was added, and nothing that was there before. It stops if the store is down. */
  async undo(): Promise<void> {
    for (const key of this.#added) await this.#store.remove(key);
  }
}
