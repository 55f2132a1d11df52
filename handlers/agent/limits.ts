import { type Member, ToolError } from "svc";
import { listOf, type Workspace } from "svc/internal";
import type { RunEffort, RunWorkingStyle } from "../../generated/types.ts";
import type { RunRow } from "./rows.ts";

/** An answer's tokens include its thinking, which may be most of them. */
export const EFFORTS: Record<RunEffort, { steps: number; outputTokens: number }> = {
  low: { steps: 15, outputTokens: 16_000 },
  normal: { steps: 50, outputTokens: 32_000 },
  high: { steps: 150, outputTokens: 48_000 },
  ultrawork: { steps: 500, outputTokens: 64_000 },
};

/** A run, its children and theirs. */
export const MOST_ANCESTORS = 2;

/** A plan that is named with a seat carries it only for members who have that seat. */
const CARRIED_BY: Partial<
  Record<RunEffort | RunWorkingStyle, { plan: Workspace["plan"]; seat?: Member["seat"] }[]>
> = {
  ultrawork: [{ plan: "ultra" }, { plan: "enterprise" }],
  moonshot: [{ plan: "max" }, { plan: "ultra" }, { plan: "team", seat: "team_plus" }, { plan: "enterprise" }],
};

export function assertPlanCarries(
  { workspace, member }: { workspace: Workspace; member: Member },
  setting: RunEffort | RunWorkingStyle,
): void {
  const carriers = CARRIED_BY[setting];
  if (
    !carriers ||
    carriers.some(({ plan, seat = member.seat }) => plan === workspace.plan && seat === member.seat)
  )
    return;
  const plans = listOf(
    carriers.map(({ plan, seat }) => (seat ? `${plan} with a ${seat} seat` : plan)),
    "or",
  );
  throw new ToolError(
    "PLAN_REQUIRED",
    `${setting} needs the plan ${plans}. This workspace is on ${workspace.plan}, so nothing was started.`,
  );
}

/** What the run and its children may spend together, in Crowns. */
export const ceilingOf = ({ budgets, envelope }: RunRow) =>
  Math.min(budgets.costCeilingCents ?? Infinity, envelope?.crownsCeiling ?? Infinity);

/** Why the model may not be asked again, if it may not. A child also spends what its ancestors have. */
export function exhaustedBudget(run: RunRow, ancestors: RunRow[]): string | undefined {
  const { maxReplans } = run.budgets;
  if (run.had_setback && maxReplans !== undefined && run.replans >= maxReplans)
    return `Something failed, and going on would pass maxReplans, which is ${maxReplans}.`;
  for (const { crowns, budgets, envelope, steps, effort } of [run, ...ancestors]) {
    if (crowns >= (budgets.costCeilingCents ?? Infinity))
      return `The run has reached its costCeilingCents of ${budgets.costCeilingCents}.`;
    if (envelope && crowns > envelope.crownsCeiling)
      return `The run has passed its crownsCeiling of ${envelope.crownsCeiling}.`;
    if (steps >= EFFORTS[effort].steps)
      return `The run has taken the ${EFFORTS[effort].steps} steps that the effort ${effort} allows.`;
  }
  return undefined;
}
