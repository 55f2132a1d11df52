import { admit } from "./admit.ts";
import { answerCall } from "./answer.ts";
import { findTool, refusalOf } from "./authorise.ts";
import type { Answer, Call, CheckedCall } from "./call.ts";
import { releaseUnstored } from "./continuations.ts";
import { toToolError } from "./errors.ts";
import { writeModeOf } from "./leash/write-mode.ts";
import { newReceipt } from "./receipts.ts";
import type { Services } from "./services.ts";
import { withSignedUrl } from "./signed-urls.ts";
import { validateIdempotencyKey, validateInput } from "./validate.ts";

/** The one way to run a tool. Every door authenticates its caller and then comes here. */
export function invoke(services: Services, call: Call): Promise<Answer> {
  const answering = govern(services, call);
  return services.meter ? services.meter.timeCall(call, answering) : answering;
}

async function govern(services: Services, call: Call): Promise<Answer> {
  const { caller, requestId, idempotencyKey, isBound, isUnclamped, oversight } = call;
  await admit(caller, services.limitRate);
  const tool = findTool(services.catalog, call);

  const refusal = refusalOf(services.catalog, caller, tool);
  if (refusal) {
    await services.writeReceipt(newReceipt({ caller, tool, requestId }, "refused", refusal.code));
    throw refusal;
  }

  const { input, inputHash } = validateInput(tool, await call.readInput());
  validateIdempotencyKey(idempotencyKey);
  const checked = {
    caller,
    tool,
    requestId,
    idempotencyKey,
    isBound,
    isUnclamped,
    oversight,
    input,
    inputHash,
    writeMode: writeModeOf(tool, caller.key, oversight),
  };
  try {
    return withSignedUrl(services, checked, await answerCall(services, checked));
  } catch (error) {
    throw await recordFailure(services, checked, error);
  } finally {
    releaseUnstored(checked);
  }
}

/** The call's transaction has rolled back, so its receipt is written apart. */
async function recordFailure({ catalog, writeReceipt, log }: Services, call: CheckedCall, thrown: unknown) {
  const error = toToolError(thrown, catalog.errors);
  // Here the database is likely down, or the commit may have gone through. A receipt could only delay or mislead.
  if (error.code === "UNAVAILABLE") return error;
  const outcome = catalog.errors[error.code]?.status === 403 ? "refused" : "failed";
  await writeReceipt(newReceipt(call, outcome, error.code)).catch((cause) => {
    log.error({ request_id: call.requestId, err: cause }, "receipt not stored");
  });
  return error;
}
