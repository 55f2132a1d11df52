import { badge, type Content, notice, panel, table } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Import, ImportChange, ImportProblem } from "../../../generated/types.ts";
import { offeredKind, offeredKinds } from "../registries.ts";

/** In forms and links a kind is its name, and records of one type are `records:<key>`. */
export function kindNamed<Verb extends "import" | "export">(page: Visit, verb: Verb, name = "") {
  const [kind = "", objectTypeKey] = name.split(":");
  // Every kind's tools take and answer what those of records do.
  const tool = offeredKind(page.catalog, kind, verb).tool as `records_${Verb}`;
  return { kind, objectTypeKey, tool };
}

export async function kindChoices(page: Visit, verb: "import" | "export") {
  const kinds = offeredKinds(page.catalog)
    .filter((tools) => page.mayCall(tools[verb] ?? ""))
    .map(({ kind }) => kind);
  const types = kinds.includes("records") ? (await page.call("object_type_list")).object_types : [];
  return [
    ...kinds
      .filter((kind) => kind !== "records")
      .map((kind) => ({
        value: kind,
        label: kind.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase()),
      })),
    ...types.map(({ key, name }) => ({ value: `records:${key}`, label: `Records: ${name}` })),
  ];
}

export function statusBadge({ status, dry_run, approval }: Import): Content {
  if (approval) return badge("waiting", "warn");
  const tone = status === "failed" ? "bad" : status === "completed" ? "good" : "info";
  return [badge(status, tone), dry_run && [" ", badge("dry run")]];
}

export function findings(
  error: string | null,
  warnings: string[] = [],
  problems: ImportProblem[] = [],
): Content {
  const columns = [
    { label: "Line", cell: ({ line }: ImportProblem) => line, isNumber: true },
    { label: "Column", cell: ({ column }: ImportProblem) => column },
    { label: "Reason", cell: ({ reason }: ImportProblem) => reason },
  ];
  return [
    error && notice("bad", error),
    warnings.map((warning) => notice("warn", warning)),
    problems.length > 0 && panel("Bad rows", table(problems, columns, "")),
  ];
}

/** `updated` counts all the records that would change, of which only the first are listed. */
export function changesPanel(changes: ImportChange[] = [], updated = 0): Content {
  const rows = changes.flatMap(({ fields, ...record }) =>
    fields.map((change, at) => ({ ...change, record: at === 0 ? record : undefined })),
  );
  const listed = table(
    rows,
    [
      { label: "Line", cell: ({ record }) => record?.line, isNumber: true },
      { label: "Record", cell: ({ record }) => record?.name ?? record?.id },
      { label: "Field", cell: ({ field }) => field },
      { label: "Old value", cell: ({ before }) => before },
      { label: "New value", cell: ({ after }) => after },
    ],
    "",
  );
  const rest =
    updated > changes.length && notice("info", `These are the first ${changes.length} of ${updated}.`);
  return changes.length > 0 && panel("Records that would change", [rest, listed]);
}
