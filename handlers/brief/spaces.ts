import type { ReadContext } from "svc";
import { isGranted } from "svc/internal";
import type { BriefSpace } from "../../generated/types.ts";

/** Each space, with the module whose subject it shares. A member who is denied that module is denied the space. */
export const SPACES: Record<BriefSpace, string> = {
  business: "brief",
  finance: "finance",
  growth: "crm",
  work: "workspace",
  clients: "crm",
  people: "brief",
  legal: "brief",
  ops: "brief",
};

export type Reader = Pick<ReadContext, "catalog" | "member">;

/** A space stays open while its module is off, to the members who would have that module. */
const isSpaceOpen = ({ catalog, member }: Reader, space: BriefSpace) =>
  isGranted(catalog, member, SPACES[space]);

export const openSpaces = (reader: Reader) =>
  (Object.keys(SPACES) as BriefSpace[]).filter((space) => isSpaceOpen(reader, space));

export function assertSpaceOpen(ctx: Reader & Pick<ReadContext, "error">, space: BriefSpace): void {
  if (isSpaceOpen(ctx, space)) return;
  throw ctx.error(
    "FORBIDDEN",
    `The Brief's ${space} space needs access to the ${SPACES[space]} module. An owner can grant it.`,
  );
}
