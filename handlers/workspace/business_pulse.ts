import type { Handler, Recheck } from "../../generated/handlers.ts";
import { pulseParts } from "./registries.ts";

export const handler: Handler<"business_pulse"> = async (_, ctx) => {
  const allowed = pulseParts(ctx.catalog).filter(({ module }) => ctx.mayUse(module));
  const counted = await Promise.all(allowed.map(async ({ name, count }) => [name, await count(ctx)]));
  return { pulse: Object.fromEntries(counted) };
};

/** A stored pulse may hold the counts of a module that the member has lost since, or that has been switched off. */
export const recheck: Recheck<"business_pulse"> = async ({ data }, ctx) => {
  const parts = pulseParts(ctx.catalog);
  for (const name of Object.keys(data.pulse)) {
    const module = parts.find((part) => part.name === name)?.module;
    if (module && ctx.mayUse(module)) continue;
    const source = module
      ? `the ${module} module, to which this member no longer has access`
      : "a module that has been switched off";
    throw ctx.error("FORBIDDEN", `The stored answer draws on ${source}. Use a new Idempotency-Key.`);
  }
};
