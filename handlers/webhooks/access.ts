import { and, eq, inArray } from "drizzle-orm";
import { members, type ReadContext, type Role, type WriteContext } from "svc";
import { type Catalog, currentWorkspace, isGranted, readersOf } from "svc/internal";
import { type Endpoint, endpointRows } from "./rows.ts";
import { TEST_EVENT } from "./test-event.ts";

/** An endpoint keeps its events while their module is off, and deliveries that were under way go on. */
const allEvents = ({ events, off }: Catalog) => ({ ...events, ...off.events });

type Viewer = Pick<ReadContext, "catalog" | "member">;

/** A resource's event holds a whole record, so it is only for owners and for the roles that may read one. */
function isOpenToRole(catalog: Catalog, event: string, role: Role): boolean {
  const { resources, tools, off } = catalog;
  const name = allEvents(catalog)[event]?.resource;
  const resource = name && (resources[name] ?? off.resources[name]);
  if (!resource || role === "owner") return true;
  return readersOf(resource).some(({ tool }) =>
    (tools.get(tool) ?? off.tools.get(tool))?.roles.includes(role),
  );
}

/** What this event takes and the member lacks, if anything. */
export function missingAccess({ catalog, member }: Viewer, event: string): string | undefined {
  const module = allEvents(catalog)[event]?.module;
  if (module === undefined || !member) return undefined;
  if (!isGranted(catalog, member, module)) return `access to the ${module} module`;
  return isOpenToRole(catalog, event, member.role) ? undefined : "a role that may read its record";
}

/** The events whose deliveries the caller may see. */
export function visibleEvents(ctx: Viewer): string[] {
  return [TEST_EVENT, ...Object.keys(allEvents(ctx.catalog)).filter((event) => !missingAccess(ctx, event))];
}

export function refuseDeniedEvents(ctx: ReadContext, events: string[]): void {
  for (const event of events) {
    const missing = missingAccess(ctx, event);
    if (missing !== undefined) {
      throw ctx.error(
        "FORBIDDEN",
        `An endpoint for ${event} takes ${missing}, which this member lacks. An owner can grant it.`,
      );
    }
  }
}

/** Locks an endpoint that the caller may change: one with no event that they are denied. */
export async function lockToManage(ctx: WriteContext, id: string): Promise<Endpoint> {
  const endpoint = await endpointRows.lock(ctx, id);
  refuseDeniedEvents(ctx, endpoint.events);
  return endpoint;
}

/** For these endpoints, whether one may be sent an event: only if its member could register it for that now. */
export async function receivingRule(
  { db, catalog }: Pick<ReadContext, "db" | "catalog">,
  some: Endpoint[],
): Promise<(endpoint: Endpoint, event: string) => boolean> {
  const ids = some.flatMap(({ member_id }) => member_id ?? []);
  const isOne = and(eq(members.workspace_id, currentWorkspace), inArray(members.id, ids));
  const found = ids.length === 0 ? [] : await db.select().from(members).where(isOne);
  return ({ member_id, chosen_at }, event) => {
    if (member_id === null || event === TEST_EVENT) return true;
    const member = found.find(({ id }) => id === member_id);
    const module = allEvents(catalog)[event]?.module;
    if (member?.status !== "active" || module === undefined) return false;
    if (member.reclaimed_at !== null && chosen_at <= member.reclaimed_at) return false;
    if (!isOpenToRole(catalog, event, member.role)) return false;
    const rights = { role: member.role, deniedModules: member.denied_modules };
    const mayRegister = catalog.tools.get("webhook_create")?.roles.includes(member.role) === true;
    return mayRegister && ["webhooks", module].every((needed) => isGranted(catalog, rights, needed));
  };
}
