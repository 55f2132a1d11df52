import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Caller } from "../identity/caller.ts";
import { PLANS } from "../identity/plans.ts";
import { counted } from "../text/phrases.ts";
import { ToolError } from "./errors.ts";

export type RateLimiter = (keyId: string) => Promise<void>;

export function rateLimiter(perMinute: number): RateLimiter {
  if (perMinute === 0) return async () => {};
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  const message = `This key is over its ${counted(perMinute, "request")} a minute. Retry with exponential backoff and jitter.`;
  return async (keyId) => {
    await limiter.consume(keyId).catch(() => {
      throw new ToolError("RATE_LIMITED", message);
    });
  };
}

/** The plan, then the rate. Both govern keys only. */
export async function admit({ key, workspace }: Caller, limitRate: RateLimiter): Promise<void> {
  if (!key) return;
  if (!PLANS[workspace.plan].hasApiKeys) {
    throw new ToolError(
      "API_KEYS_NOT_ON_PLAN",
      `The ${workspace.plan} plan has no API keys. Every other plan has them.`,
    );
  }
  await limitRate(key.id);
}
