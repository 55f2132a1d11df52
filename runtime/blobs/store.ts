import type { Readable } from "node:stream";

/** Bytes with their digest. The id names them inside one workspace. */
export interface StoredBlob {
  id: string;
  size_bytes: number;
  sha256: string;
}

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where bytes are kept. A store that cannot be reached throws `UNAVAILABLE`. */
export interface BlobStore {
  /** Stores a local file, whole or not at all, in place of whatever the key held. It may move the file away. */
  put(key: string, path: string, content: Omit<StoredBlob, "id">): Promise<void>;
  /** Undefined if the key holds nothing. */
  open(key: string, range?: ByteRange): Promise<Readable | undefined>;
  remove(key: string): Promise<void>;
  /** For a store that can be set up wrongly. It throws if the store cannot be used. */
  check?(): Promise<void>;
  /** For a store on this machine's disk, which saves a copy. */
  pathOf?(key: string): string;
}

export const keyOf = (workspaceId: string, blobId: string) => `${workspaceId}/${blobId}`;
