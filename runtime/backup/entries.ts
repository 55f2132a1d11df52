// What a backup holds, in this order. Members may be added; anything else takes a new format.

export interface Manifest {
  type: "manifest";
  created_at: string;
  /** Only in format 1. It is left out if the operator keeps it in `SVC_SECRET_KEY`. */
  secret_key?: string;
  /** Only in format 2, where a restore recognises the key by it. */
  key_check?: string;
  /** The schema that the rows have. */
  migrations: { project: string; name: string; checksum: string }[];
}

/** Its content is a line for each row: a JSON array of the columns' values, each in Postgres's text form or null. */
export interface TableEntry {
  type: "table";
  schema: string;
  name: string;
  columns: string[];
}

export interface SequenceEntry {
  type: "sequence";
  schema: string;
  name: string;
  last_value: string;
}

/** Its content is a `JobRow` a line, so that it does not depend on how the queue stores them. */
export interface JobsEntry {
  type: "jobs";
}

export type JobRow = [
  name: string,
  workspaceId: string,
  dataJson: string | null,
  dueMs: string,
  key?: string | null,
  authorJson?: string | null,
];

/** Its content is the bytes. */
export interface BlobEntry {
  type: "blob";
  workspace_id: string;
  id: string;
  /** As the database has it. Null for a blob that is not kept yet, such as an upload's before it is finalized. */
  sha256: string | null;
}

export interface End {
  type: "end";
  /** The keys of the blobs that the store had lost, or that differed from their digest. */
  lost_files: string[];
}

export type Entry = Manifest | TableEntry | SequenceEntry | JobsEntry | BlobEntry | End;

/** What a backup or a restore went through. */
export interface Summary {
  created_at: string;
  workspaces: number;
  rows: number;
  files: number;
  lost_files: string[];
}
