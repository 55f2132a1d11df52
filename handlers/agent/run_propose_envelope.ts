import { type ReadContext, ToolError } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { assertPlanCarries } from "./limits.ts";
import { runRows } from "./rows.ts";

export const handler: Handler<"run_propose_envelope"> = {
  async describe(_, ctx) {
    const { goal, envelope } = await runAwaitingEnvelope(ctx);
    assertPlanCarries(ctx, "moonshot");
    const classes = envelope.classes.map(
      ({ tool, audience }) =>
        `${JSON.stringify(tool)}, reaching ${audience?.map((name) => JSON.stringify(name)).join(", ") ?? "nobody outside"}`,
    );
    return {
      summary: `Let a run act without further cards until ${envelope.windowUntil}`,
      preview: [
        { label: "Goal", text: goal },
        { label: "It may execute", text: classes.join("\n") },
        { label: "It may spend", text: `${envelope.crownsCeiling} Crowns` },
      ],
      recipients: [...new Set(envelope.classes.flatMap(({ audience = [] }) => audience))],
      isNeverDelegated: true,
    };
  },

  async execute(_, ctx) {
    const { id } = await runAwaitingEnvelope(ctx);
    await runRows.update(ctx, id, { envelope_approver_id: ctx.approverId });
    return { run_id: id };
  },
};

async function runAwaitingEnvelope(ctx: ReadContext<never>) {
  const run = ctx.run && (await runRows.get(ctx, ctx.run.id));
  if (run?.envelope && run.envelope_approver_id === null && run.finished_at === null)
    return { ...run, envelope: run.envelope };
  throw new ToolError("STATE_CONFLICT", "This run has no envelope that awaits approval.");
}
