import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { type Member, matching, type ReadContext, type Role, statement, ToolError } from "svc";
import { currentWorkspace, quoted } from "svc/internal";
import type { ObjectTypeRow } from "./rows.ts";
import { objectTypes } from "./tables.ts";

type Context = ReadContext<"NOT_FOUND" | "INVALID_FIELD", Member>;

const ROLES: Role[] = ["owner", "admin", "member", "viewer"];

export const visibleToRole = matching<Role>((role) => sql`${role} = any(${objectTypes.visible_to})`);

const { workspace_id, ...columns } = getTableColumns(objectTypes);

function finder(lock?: "share" | "no key update") {
  const select = statement((db) => {
    const query = db
      .select(columns)
      .from(objectTypes)
      .where(and(eq(workspace_id, currentWorkspace), eq(objectTypes.key, sql.placeholder("key"))));
    return lock ? query.for(lock) : query;
  });
  return async (ctx: Pick<Context, "session" | "member">, key: string): Promise<ObjectTypeRow> => {
    const [type] = await select(ctx, { key });
    if (type?.visible_to.includes(ctx.member.role)) return type;
    throw new ToolError(
      "NOT_FOUND",
      `There is no object type ${quoted(key)}. object_type_list shows the types.`,
    );
  };
}

/** The type with this key. One that is hidden from the member's role is `NOT_FOUND`, like one that does not exist. */
export const visibleType = finder();

/** As `visibleType`, for writing a record: the type cannot change until the call ends. */
export const holdVisibleType = finder("share");

/** As `visibleType`, for changing the type: it waits for record writes, and they for it. */
export const lockVisibleType = finder("no key update");

/** The `recheck` of a tool that names its type. */
export async function recheckType(
  { input }: { input: { objectTypeKey: string } },
  ctx: Context,
): Promise<void> {
  await visibleType(ctx, input.objectTypeKey);
}

/** The roles to store. Owners are always among them, so that no type is lost to everyone. */
export function audienceOf(ctx: Context, wanted: Role[]): Role[] {
  const roles = ROLES.filter((role) => role === "owner" || wanted.includes(role));
  if (roles.includes(ctx.member.role)) return roles;
  throw ctx.error(
    "INVALID_FIELD",
    `visible_to must include your own role, ${ctx.member.role}. Only an owner can hide a type from it.`,
  );
}
