import type { Blobs } from "../../blobs/blobs.ts";
import type { FileLink } from "../../blobs/links.ts";
import type { Services } from "../../core/services.ts";
import type { Logger } from "../../log/logger.ts";

export const stallMsOf = ({ transferStallMs = 60_000 }: Services) => transferStallMs;

/** What either direction needs, once its link is verified. */
export interface Transfer {
  link: FileLink;
  blobs: Blobs;
  log: Logger;
  /** A connection on which nothing moves for this long is closed. */
  stallMs: number;
}
