import type { Catalog } from "../../contract/catalog.ts";
import { undoJob } from "../../history/undo/job.ts";
import { executeCard } from "../cards/carry-out.ts";
import { announceClosedCard } from "../cards/closed.ts";
import { expireCard } from "../cards/expire.ts";
import { jobsFor, moduleJobs } from "../contributions.ts";
import type { RuntimeJobContext } from "./context.ts";
import { dispatchEvent } from "./dispatch.ts";
import type { Job } from "./job.ts";
import { removeUnkeptBlob } from "./remove-blob.ts";

export type AnyJob = Job<never, RuntimeJobContext>;

/** The runtime's own jobs, and those of the server's modules. */
export function jobsOf(catalog: Catalog): AnyJob[] {
  const own = [dispatchEvent, executeCard, expireCard, announceClosedCard, removeUnkeptBlob, undoJob];
  return [...own, ...moduleJobs(catalog), ...jobsFor(catalog).flatMap((jobs) => jobs(catalog))];
}
