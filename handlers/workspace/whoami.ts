import { isCapped, usedOfCap } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";

export const handler: Handler<"whoami"> = async (_, ctx) => {
  const { workspace, member, key, catalog, mayUse } = ctx;
  return {
    workspace: { org: workspace.org, name: workspace.name, plan: workspace.plan },
    member: {
      id: member.id,
      email: member.email,
      role: member.role,
      seat: member.seat,
      modules: Object.keys(catalog.modules).filter(mayUse).sort(),
    },
    key: key
      ? {
          id: key.id,
          scopes: [...key.scopes],
          write_mode: key.writeMode,
          hourly_cap: key.hourlyCap,
          hourly_usage: isCapped(key) ? await usedOfCap(ctx, key) : 0,
        }
      : null,
  };
};
