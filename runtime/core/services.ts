import type { BlobServices } from "../blobs/blobs.ts";
import type { Catalog } from "../contract/catalog.ts";
import type { KeyAuthenticator } from "../identity/authenticate.ts";
import type { Secrets } from "../identity/secrets.ts";
import type { Logger } from "../log/logger.ts";
import type { SendMail } from "../outbound/mail.ts";
import type { Settings } from "../settings/index.ts";
import type { ModuleSettings } from "../settings/modules.ts";
import type { Database } from "../storage/database.ts";
import type { Facilities } from "./handler.ts";
import type { IdempotencyTiming } from "./idempotency.ts";
import type { Meter } from "./meter.ts";
import type { RateLimiter } from "./rate-limit.ts";
import type { ReceiptWriter } from "./receipts.ts";

export interface ServiceOptions
  extends Pick<Settings, "allowPrivateUrls" | "dataDir" | "rateLimit" | "s3" | "smtp" | "oidc"> {
  catalog: Catalog;
  database: Database;
  log: Logger;
  secrets: Secrets;
  moduleSettings: ModuleSettings;
  /** Where people reach this server, without a trailing slash. */
  publicUrl: string;
  /** Absent or 0 keeps receipts for good. */
  receiptRetentionDays?: number;
  /** The same for the history of changes. */
  historyRetentionDays?: number;
  idempotency?: IdempotencyTiming;
  /** How long a client may leave an upload or a download standing still. */
  transferStallMs?: number;
}

/** What `invoke`, the doors and the jobs stand on. */
export interface Services extends ServiceOptions, BlobServices {
  idempotency: IdempotencyTiming;
  transferStallMs: number;
  authenticateKey: KeyAuthenticator;
  limitRate: RateLimiter;
  writeReceipt: ReceiptWriter;
  sendMail: SendMail;
  settings: Facilities["settings"];
  /** Set only while metrics are served. */
  meter?: Meter;
}
