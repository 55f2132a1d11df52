import { removeUnkeptBlob } from "../blobs/lifetime.ts";
import { blobStoreOf } from "../blobs/open.ts";
import { Scratch } from "../blobs/scratch.ts";
import type { BlobStore } from "../blobs/store.ts";
import { announceClosedCard } from "../cards/closed.ts";
import { executeCard } from "../cards/execute.ts";
import { expireCard } from "../cards/expire.ts";
import { notifyOwners } from "../cards/notify.ts";
import { type KeyAuthenticator, keyAuthenticator } from "../identity/authenticate.ts";
import { dispatchEvent } from "../jobs/dispatch.ts";
import type { Job } from "../jobs/job.ts";
import { JobQueue } from "../jobs/queue.ts";
import type { RuntimeJobContext } from "../jobs/run.ts";
import type { Logger } from "../log.ts";
import { mailSender, type SendMail } from "../mail.ts";
import type { Meter } from "../metrics/meter.ts";
import type { Secrets } from "../secrets.ts";
import type { HandlerSettings, Settings } from "../settings/index.ts";
import type { Database } from "../storage/database.ts";
import type { Catalog } from "./catalog.ts";
import { IDEMPOTENCY_TIMING, type IdempotencyTiming } from "./idempotency.ts";
import { type RateLimiter, rateLimiter } from "./rate-limit.ts";
import { type ReceiptWriter, receiptWriter } from "./receipts.ts";

export interface ServiceOptions
  extends HandlerSettings,
    Pick<Settings, "dataDir" | "rateLimit" | "s3" | "smtp" | "oidc"> {
  catalog: Catalog;
  database: Database;
  log: Logger;
  secrets: Secrets;
  /** Where people reach this server, without a trailing slash. */
  publicUrl: string;
  /** Absent or 0 keeps receipts for good. */
  receiptRetentionDays?: number;
  idempotency?: IdempotencyTiming;
  /** How long a client may leave an upload or a download standing still. */
  transferStallMs?: number;
}

/** What `invoke`, the doors and the jobs stand on. */
export interface Services extends ServiceOptions {
  idempotency: IdempotencyTiming;
  authenticateKey: KeyAuthenticator;
  limitRate: RateLimiter;
  writeReceipt: ReceiptWriter;
  sendMail: SendMail;
  blobStore: BlobStore;
  scratch: Scratch;
  jobs: Job<never, RuntimeJobContext>[];
  queue: JobQueue;
  /** Set only while metrics are served. */
  meter?: Meter;
}

export function jobsOf(catalog: Catalog): Services["jobs"] {
  return [
    dispatchEvent,
    executeCard,
    expireCard,
    announceClosedCard,
    notifyOwners,
    removeUnkeptBlob,
    ...catalog.jobs,
  ];
}

export async function createServices(options: ServiceOptions): Promise<Services> {
  const jobs = jobsOf(options.catalog);
  return {
    ...options,
    idempotency: options.idempotency ?? IDEMPOTENCY_TIMING,
    authenticateKey: keyAuthenticator(options.database),
    limitRate: rateLimiter(options.database, options.rateLimit),
    writeReceipt: receiptWriter(options.database, options.log),
    sendMail: mailSender(options.smtp),
    blobStore: blobStoreOf(options),
    scratch: new Scratch(options.dataDir),
    jobs,
    queue: await JobQueue.open(options.database, jobs),
  };
}
