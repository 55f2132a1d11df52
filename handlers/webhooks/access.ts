import { and, eq, inArray } from "drizzle-orm";
import { members, type ReadContext, type WriteContext } from "svc";
import { type Catalog, currentWorkspace, isGranted } from "svc/internal";
import { type Endpoint, endpointRows } from "./rows.ts";
import { TEST_EVENT } from "./test-event.ts";

/** An endpoint keeps its events while their module is off, and deliveries that were under way go on. */
const allEvents = ({ events, off }: Catalog) => ({ ...events, ...off.events });

type Viewer = Pick<ReadContext, "catalog" | "member">;

/** The module of this event, if the member is denied it. */
export function deniedModuleOf({ catalog, member }: Viewer, event: string): string | undefined {
  const module = allEvents(catalog)[event]?.module;
  return module === undefined || isGranted(catalog, member, module) ? undefined : module;
}

/** The events whose deliveries the caller may see. */
export function visibleEvents(ctx: Viewer): string[] {
  return [TEST_EVENT, ...Object.keys(allEvents(ctx.catalog)).filter((event) => !deniedModuleOf(ctx, event))];
}

export function refuseDeniedEvents(ctx: ReadContext, events: string[]): void {
  for (const event of events) {
    const module = deniedModuleOf(ctx, event);
    if (module !== undefined) {
      throw ctx.error(
        "FORBIDDEN",
        `An endpoint for ${event} takes access to the ${module} module, which this member lacks. An owner can grant it.`,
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
    const rights = { role: member.role, deniedModules: member.denied_modules };
    const mayRegister = catalog.tools.get("webhook_create")?.roles.includes(member.role) === true;
    return mayRegister && ["webhooks", module].every((needed) => isGranted(catalog, rights, needed));
  };
}
