import type { Handler } from "../../generated/handlers.ts";

export const handler: Handler<"whoami"> = async (_, { workspace, member, key, catalog, mayUse }) => ({
  workspace: { org: workspace.org, name: workspace.name, plan: workspace.plan },
  member: {
    id: member.id,
    email: member.email,
    role: member.role,
    seat: member.seat,
    modules: Object.keys(catalog.modules).filter(mayUse).sort(),
  },
  key: key ? { id: key.id, scopes: [...key.scopes] } : null,
});
