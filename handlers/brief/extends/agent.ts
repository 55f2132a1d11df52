import type { Brief } from "../../../generated/types.ts";
import type { DoctrineSource } from "../../agent/index.ts";
import { writtenSpaces } from "../briefs.ts";

/** The Always doctrine of each space that the run may read. */
const alwaysDoctrine: DoctrineSource = async (ctx, delegate) => {
  const reader = { catalog: ctx.catalog, member: delegate.member };
  const sections: string[] = [];
  for (const space of delegate.mayCall("brief_get") ? await writtenSpaces(ctx, reader) : []) {
    const { data } = await delegate.invoke("brief_get", { space }, { isUnclamped: true });
    const { always } = data.brief as Brief;
    if (always?.trim()) sections.push(`## ${space}\n\n${always}`);
  }
  return sections;
};

export const doctrineSources = [alwaysDoctrine];
