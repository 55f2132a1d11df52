import { listOf, type PreviewPart } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import type { Citations } from "../../generated/types.ts";
import { applyEdit, planEdit } from "./briefs.ts";
import { SPACES } from "./spaces.ts";

const LABELS = { always: "Always", detail: "Detail" };

const asLines = (citations: Citations) =>
  Object.entries(citations)
    .sort()
    .flatMap(([kind, ids]) => ids.map((id) => `${kind}: ${JSON.stringify(id)}\n`))
    .join("");

export const handler: Handler<"brief_propose_edit"> = {
  async describe(input, ctx) {
    const { before, after } = await planEdit(ctx, input);
    const preview: PreviewPart[] = input.edits.map(({ section }) => ({
      label: LABELS[section],
      before: before[section],
      text: after[section],
    }));
    if (input.citations)
      preview.push({ label: "Citations", before: asLines(before.citations), text: asLines(after.citations) });
    return {
      summary: `Change the ${input.space} Brief: ${listOf(
        preview.map(({ label }) => label),
        "and",
      )}`,
      preview,
      modules: [SPACES[input.space]],
      restsOn: { "The Brief's version": before.version },
    };
  },
  /** The result has no text, since the proposer's key may lack the scope to read it. */
  async execute(input, ctx) {
    const { space, version, verified_at, editor_path } = (await applyEdit(ctx, input)).brief;
    return { brief: { space, version, verified_at, editor_path } };
  },
};
