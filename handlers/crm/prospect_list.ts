import { eq, notInArray, sql } from "drizzle-orm";
import { choice, contains, equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { prospects } from "./tables.ts";

const listProspects = pagesOf(prospects, {
  filters: {
    view: choice({
      all: undefined,
      overview: notInArray(prospects.status, ["converted", "lost"]),
      waitlist: eq(prospects.status, "waitlist"),
      bookings: sql`${prospects.booked}`,
      design_partners: eq(prospects.status, "design_partner"),
      follow_ups: sql`${prospects.follow_up}`,
    }),
    status: equals(prospects.status),
    search: contains(prospects.name, prospects.email, prospects.source),
  },
  descending: true,
});

export const handler: Handler<"prospect_list"> = async (input, ctx) => ({
  prospects: await listProspects(ctx, input),
});
