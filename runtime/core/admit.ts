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

export function assertPlanHasKeys({ key, workspace }: Caller): void {
  if (!key || PLANS[workspace.plan].hasApiKeys) return;
  throw new ToolError(
    "API_KEYS_NOT_ON_PLAN",
    `The ${workspace.plan} plan has no API keys. Every other plan has them.`,
  );
}

/** The plan, then the rate. Both govern keys only, and a run has step limits in place of a rate. */
export async function admit(caller: Caller, limitRate: RateLimiter): Promise<void> {
  assertPlanHasKeys(caller);
  if (caller.key && !caller.run) await limitRate(caller.key.id);
}
