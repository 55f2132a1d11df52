import { badge, type Content, notice, panel, table } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Import, ImportProblem } from "../../../generated/types.ts";
import { offeredKind, offeredKinds } from "../registries.ts";

/** In forms and links a kind is its name, and records of one type are `records:<key>`. */
export function kindNamed(page: Visit, name = "") {
  const [kind = "", objectTypeKey] = name.split(":");
  const tools = offeredKind(page.catalog, kind);
  return { kind: tools.kind, objectTypeKey, tools };
}

export async function kindChoices(page: Visit, verb: "import" | "export") {
  const kinds = offeredKinds(page.catalog)
    .filter((tools) => page.mayCall(tools[verb]))
    .map(({ kind }) => kind);
  const types = kinds.includes("records") ? (await page.call("object_type_list")).object_types : [];
  return [
    ...kinds
      .filter((kind) => kind !== "records")
      .map((kind) => ({ value: kind, label: kind.replace(/^./, (first) => first.toUpperCase()) })),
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
