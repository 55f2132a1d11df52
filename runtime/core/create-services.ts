import { blobStoreOf } from "../blobs/open.ts";
import { Scratch } from "../blobs/scratch.ts";
import { keyAuthenticator } from "../identity/authenticate.ts";
import { JobQueue } from "../jobs/queue.ts";
import { mailSender } from "../outbound/mail.ts";
import { IDEMPOTENCY_TIMING } from "./idempotency.ts";
import { jobsOf } from "./jobs/all.ts";
import { rateLimiter } from "./rate-limit.ts";
import { receiptWriter } from "./receipts.ts";
import type { ServiceOptions, Services } from "./services.ts";

export async function createServices(options: ServiceOptions): Promise<Services> {
  const { moduleSettings, publicUrl, allowPrivateUrls } = options;
  return {
    ...options,
    // A copy would lose the getters of the settings that are wrong.
    settings: Object.assign(moduleSettings, { publicUrl, allowPrivateUrls }),
    idempotency: options.idempotency ?? IDEMPOTENCY_TIMING,
    transferStallMs: options.transferStallMs ?? 60_000,
    authenticateKey: keyAuthenticator(options.database),
    limitRate: rateLimiter(options.database, options.rateLimit),
    writeReceipt: receiptWriter(options.database, options.log),
    sendMail: mailSender(options.smtp),
    blobStore: blobStoreOf(options),
    scratch: new Scratch(options.dataDir),
    queue: await JobQueue.open(options.database, jobsOf(options.catalog)),
  };
}
