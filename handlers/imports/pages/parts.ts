import { ToolError } from "svc";
import { badge, type Content, listUrl } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Import } from "../../../generated/types.ts";
import { offeredKind, offeredKinds } from "../registries.ts";
import { humanised, Labels } from "./labels.ts";

/** In forms and links a kind is its name, and records of one type are `records:<key>`. */
export function kindNamed<Verb extends "import" | "export">(page: Visit, verb: Verb, name = "") {
  const [kind = "", objectTypeKey] = name.split(":");
  // Every kind's tools take and answer what those of records do.
  const tool = offeredKind(page.catalog, kind, verb).tool as `records_${Verb}`;
  return { kind, objectTypeKey, tool };
}

export const kindName = (kind = "", objectTypeKey?: string) =>
  objectTypeKey ? `${kind}:${objectTypeKey}` : kind;

/** How a page speaks of a kind. A report outlasts its object type, so that may be missing. */
export async function describedKind(page: Visit, name: string) {
  const { kind, objectTypeKey } = kindNamed(page, "import", name);
  const { resource } = offeredKind(page.catalog, kind);
  const definition = page.catalog.resources[resource];
  const found =
    objectTypeKey === undefined
      ? undefined
      : await page.call("object_type_get", { objectTypeKey }).catch((error) => {
          if (!(error instanceof ToolError)) throw error;
        });
  const type = found?.object_type;
  return {
    title: type?.name ?? definition?.labels.many ?? kind,
    labels: new Labels(definition, type?.properties),
    list: type ? page.url(`/records/${type.key}`) : definition && listUrl(page, resource),
  };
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
        label: humanised(kind),
      })),
    ...types.map(({ key, name }) => ({ value: `records:${key}`, label: `Records: ${name}` })),
  ];
}

const STATUSES = {
  checking: badge("Checking", "info"),
  importing: badge("Importing", "info"),
  completed: badge("Imported", "good"),
  failed: badge("Failed", "bad"),
};

export function statusBadge({ status, dry_run, approval }: Import): Content {
  if (approval) return badge("Waiting for approval", "warn");
  if (!dry_run) return STATUSES[status];
  return [status !== "completed" && [STATUSES[status], " "], badge("Dry run")];
}

export const backToImports = (page: Visit) => ({ label: "Import and export", href: page.url("/imports") });
