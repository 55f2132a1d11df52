import type { JobTransaction } from "../jobs/job.ts";
import type { CheckedCall } from "./call.ts";
import type { Proposal } from "./handler.ts";

/** An approval that an owner gave before the card existed. */
export interface PriorApproval {
  /** The owner's member id, where one is known. */
  by: string | null;
  reason: string;
}

/** How a run's working style bears on one of its calls. It comes into play only once the call is authorised. */
export interface Oversight {
  /** With `card`, writes wait for an owner too. With `describe`, nothing is written or filed. */
  writes: "run" | "card" | "describe";
  /** Runs first in the transaction that commits the call, and throws to prevent it. */
  guard(transaction: JobTransaction): Promise<unknown>;
  /** Asked in the transaction that files a proposal's card. */
  cover?(
    proposal: Proposal,
    inputHash: string,
    transaction: JobTransaction,
  ): Promise<PriorApproval | undefined>;
}

/** Whether this write is shown to someone instead of being run. */
export function isHeldBack({ tool, oversight }: CheckedCall): boolean {
  return tool.effect === "write" && oversight !== undefined && oversight.writes !== "run";
}

/** Any write can go on a card, from its input alone. */
export function describeWrite({ tool, input }: CheckedCall): Proposal {
  const [purpose] = tool.description.split(/(?<=\.)\s/, 1);
  return {
    summary: `${tool.name}: ${purpose}`,
    preview: [{ label: "Input", text: JSON.stringify(input, null, 2) }],
  };
}
