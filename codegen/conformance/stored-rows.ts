// What a workspace holds, read past the API, and how that differs from what it held before.
import { isDeepStrictEqual } from "node:util";
import { headOf } from "../../runtime/text/phrases.ts";
import type { Input } from "./example-input.ts";
import type { Harness } from "./harness.ts";

/** By table, then by id. */
export type StoredRows = Map<string, Map<string, Input>>;

export interface Difference {
  table: string;
  /** What is wrong with one row, in words. */
  problem: string;
}

/** These only grow, or only report on a call. What is current of a revision or a version is compared through `CONTENTS`. */
const LOGS = [
  "artifacts_payloads",
  "artifacts_revisions",
  "artifacts_uploads",
  "imports_imports",
  "views_contents",
  "views_versions",
];

/** An undo brings old content back as a new revision or version, so the content is compared in place of that column. */
const CONTENTS: Record<string, { column: string; query: string }> = {
  artifacts_items: {
    column: "base_revision_id",
    query: "select content_hash from artifacts_revisions where workspace_id = $1 and id = t.base_revision_id",
  },
  views_views: {
    column: "version",
    query: `select md5(html) from views_versions join views_contents using (workspace_id, id)
      where workspace_id = $1 and custom_view_id = t.id and number = t.version`,
  },
};

/** Search text is written anew whenever it is worked out, so it is known by its place. */
const PLACES: Record<string, string[]> = {
  artifacts_passages: ["artifact_id", "number"],
  svc_text_index: ["owner_id", "part"],
};

/** The columns by which a row of the Artifacts' and views' own tables belongs to an Artifact. */
const ARTIFACT_COLUMNS = ["id", "owner_id", "artifact_id", "from_artifact_id", "to_artifact_id"];

/** The rows of every module's tables, whether or not they have a history. */
export async function storedRows(harness: Harness, workspace: { id: string }): Promise<StoredRows> {
  const tables = (await harness.tables()).filter(
    (name) => name in PLACES || !(name.startsWith("svc_") || LOGS.includes(name)),
  );
  const selects = tables.map((name, index) => {
    const content = CONTENTS[name] ? `|| jsonb_build_object('content', (${CONTENTS[name].query}))` : "";
    return `select ${index} as place, (to_jsonb(t.*) ${content})::text as json from "${name}" t where workspace_id = $1`;
  });
  const stored: StoredRows = new Map(tables.map((name) => [name, new Map()]));
  for (const { place, json } of await harness.sql(selects.join(" union all "), workspace.id)) {
    const [table, row] = [tables[place as number] as string, JSON.parse(json as string)];
    const id = PLACES[table]?.map((column) => row[column]).join("/") ?? String(row.id ?? json);
    stored.get(table)?.set(id, row);
  }
  return stored;
}

/** It ignores when a row was last changed. */
export function differences(expected: StoredRows, actual: StoredRows): Difference[] {
  // An undo archives an Artifact that was created, with all that came with it.
  const archived = [...(actual.get("artifacts_items") ?? [])]
    .filter(([id, row]) => row.lifecycle_state === "archived" && !expected.get("artifacts_items")?.has(id))
    .map(([id]): unknown => id);

  return [...actual].flatMap(([table, rows]) => {
    const isPutAway = (row: Input) =>
      /^(?:artifacts|views|svc)_/.test(table) &&
      ARTIFACT_COLUMNS.some((name) => archived.includes(row[name]));
    const ignored = ["updated_at", CONTENTS[table]?.column, ...(table in PLACES ? ["id", "created_at"] : [])];
    const wanted = expected.get(table) ?? new Map<string, Input>();
    const problems = [...new Set([...wanted.keys(), ...rows.keys()])].flatMap((id) => {
      const [was, is] = [wanted.get(id), rows.get(id)];
      if (!is) return `the row ${id} is missing`;
      if (!was) return isPutAway(is) ? [] : `the row ${id} is left over`;
      return Object.keys(is)
        .filter((column) => !ignored.includes(column) && !isDeepStrictEqual(was[column], is[column]))
        .map((column) => `${column} of ${id} is ${shown(is[column])}, not ${shown(was[column])}`);
    });
    return problems.map((problem) => ({ table, problem }));
  });
}

const shown = (value: unknown) => headOf(JSON.stringify(value), 80);
