import { type KeyAuthenticator, keyAuthenticator } from "../identity/authenticate.ts";
import type { Logger } from "../log.ts";
import type { Database } from "../storage/database.ts";
import { type RateLimiter, rateLimiter } from "./admit.ts";
import type { Catalog } from "./catalog.ts";
import { IDEMPOTENCY_TIMING, type IdempotencyTiming } from "./idempotency.ts";
import { type ReceiptWriter, receiptWriter } from "./receipts.ts";

export interface ServiceOptions {
  catalog: Catalog;
  database: Database;
  log: Logger;
  /** Where people reach this server, without a trailing slash. */
  publicUrl: string;
  /** Requests a minute for each key. Zero is no limit. */
  rateLimit: number;
  idempotency?: IdempotencyTiming;
}

/** What `invoke` and the doors stand on. */
export interface Services extends Required<ServiceOptions> {
  authenticateKey: KeyAuthenticator;
  limitRate: RateLimiter;
  writeReceipt: ReceiptWriter;
}

export function createServices(options: ServiceOptions): Services {
  return {
    ...options,
    idempotency: options.idempotency ?? IDEMPOTENCY_TIMING,
    authenticateKey: keyAuthenticator(options.database),
    limitRate: rateLimiter(options.rateLimit),
    writeReceipt: receiptWriter(options.database),
  };
}
