import { bigint, text } from "drizzle-orm/pg-core";
import { workspaceTable } from "../storage/workspace-table.ts";

/** The blobs that are kept. Any other blob in the store has a job queued that will remove it. */
export const keptBlobs = workspaceTable("svc_blobs", {
  size_bytes: bigint({ mode: "number" }).notNull(),
  sha256: text().notNull(),
});
