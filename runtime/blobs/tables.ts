import { bigint, text } from "drizzle-orm/pg-core";
import { workspaceTable } from "../storage/workspace-table.ts";

/** The blobs that are kept. Any other in the store is on its way out. */
export const keptBlobs = workspaceTable("svc_blobs", {
  size_bytes: bigint({ mode: "number" }).notNull(),
  sha256: text().notNull(),
});
