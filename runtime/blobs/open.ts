import { join } from "node:path";
import type { Settings } from "../settings/index.ts";
import { folderStore } from "./folder-store.ts";
import { s3Store } from "./s3-store.ts";
import type { BlobStore } from "./store.ts";

export function blobStoreOf({ s3, dataDir }: Pick<Settings, "s3" | "dataDir">): BlobStore {
  return s3 ? s3Store(s3) : folderStore(join(dataDir, "blobs"));
}
