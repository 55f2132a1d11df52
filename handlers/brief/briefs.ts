import { isDeepStrictEqual } from "node:util";
import { and, desc, eq, lte, sql } from "drizzle-orm";
import {
  consolePath,
  type Member,
  type ReadContext,
  type Row,
  rowsOf,
  statement,
  type WriteContext,
} from "svc";
import { currentWorkspace } from "svc/internal";
import type { Brief, BriefEdit, BriefSpace } from "../../generated/types.ts";
import { assertSpaceOpen, openSpaces, type Reader as SpaceReader } from "./spaces.ts";
import { briefVersions } from "./tables.ts";

type Code = "INVALID_FIELD" | "FORBIDDEN" | "NOT_FOUND" | "REVISION_CONFLICT";
type Edit = BriefEdit & { space: BriefSpace };
type Stored = Pick<Row<typeof briefVersions>, "version" | "always" | "detail" | "citations"> & {
  created_at: string | null;
};

const UNWRITTEN: Stored = {
  version: 0,
  always: "",
  detail: "",
  citations: { ontologyObjectIds: [], svcMemoryIds: [] },
  created_at: null,
};
const LAST_VERSION = 2 ** 31 - 1;

const selectUpTo = statement((db) =>
  db
    .select()
    .from(briefVersions)
    .where(
      and(
        eq(briefVersions.workspace_id, currentWorkspace),
        eq(briefVersions.space, sql.placeholder("space")),
        lte(briefVersions.version, sql.placeholder("version")),
      ),
    )
    .orderBy(desc(briefVersions.version))
    .limit(1),
);

const versionRows = rowsOf(briefVersions, {
  noun: "Brief version",
  conflicts: {
    brief_versions_number: () => "Someone else changed this Brief at the same moment. Read it again.",
  },
});

function shown(
  { workspace, settings }: ReadContext,
  space: BriefSpace,
  { version, always, detail, citations, created_at }: Stored,
) {
  return {
    space,
    always,
    detail,
    citations,
    verified_at: created_at,
    version,
    editor_path: new URL(settings.publicUrl + consolePath(workspace.org, `/brief/${space}`)).pathname,
  };
}

/** The current version, or the one named. */
export async function readBrief(ctx: ReadContext, space: BriefSpace, version?: number) {
  assertSpaceOpen(ctx, space);
  const [stored = UNWRITTEN] = await selectUpTo(ctx, { space, version: version ?? LAST_VERSION });
  if (version !== undefined && stored.version !== version) {
    throw ctx.error(
      "NOT_FOUND",
      `The ${space} Brief has no version ${version}. Its latest is ${stored.version}.`,
    );
  }
  return shown(ctx, space, stored);
}

/** The Brief as it is, and as the edit would leave it. */
export async function planEdit(ctx: ReadContext<Code>, { space, edits, citations, base_version }: Edit) {
  const before = await readBrief(ctx, space);
  if (edits[0]?.section === edits[1]?.section) {
    throw ctx.error(
      "INVALID_FIELD",
      "edits[1].section repeats the first edit's. Give each section at most once.",
    );
  }
  if (base_version !== undefined && base_version !== before.version) {
    throw ctx.error(
      "REVISION_CONFLICT",
      `The ${space} Brief is at version ${before.version}, not ${base_version}. Read it again, and redo the edit.`,
    );
  }
  const after = {
    always: before.always,
    detail: before.detail,
    citations: { ...before.citations, ...citations },
  };
  for (const { section, replacementMarkdown } of edits) after[section] = replacementMarkdown;
  return { before, after };
}

export async function applyEdit(
  ctx: WriteContext<Code, never, Member>,
  edit: Edit,
): Promise<{ brief: Brief }> {
  const { before, after } = await planEdit(ctx, edit);
  // A new version would make the space's waiting cards stale for nothing.
  if (
    Object.entries(after).every(([part, value]) =>
      isDeepStrictEqual(value, before[part as keyof typeof after]),
    )
  )
    return { brief: before };
  const stored = await versionRows.insert(ctx, {
    ...after,
    space: edit.space,
    version: before.version + 1,
    author_id: ctx.member.id,
  });
  return { brief: shown(ctx, edit.space, stored) };
}

/** The open spaces that have been edited at least once, the business's own first. */
export async function writtenSpaces(
  { db }: Pick<ReadContext, "db">,
  reader: SpaceReader,
): Promise<BriefSpace[]> {
  const found = await db.selectDistinct({ space: briefVersions.space }).from(briefVersions);
  return openSpaces(reader).filter((name) => found.some(({ space }) => space === name));
}
