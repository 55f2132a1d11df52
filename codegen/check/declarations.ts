import type { Contract, EventDefinition } from "../../runtime/contract/definitions.ts";
import type { Schema } from "../../runtime/contract/schema.ts";
import type { Report } from "../diagnostics/report.ts";
import type { CatalogSource } from "../load/catalog.ts";
import type { Entry } from "../load/entry.ts";
import type { AcceptedBreak } from "../model/model.ts";
import type { Base } from "./builtins.ts";
import { API_FILE, ERRORS_FILE, EVENTS_FILE, SCOPES_FILE } from "./file-formats.ts";
import { checkModuleExists, readModules } from "./modules.ts";
import { readRootObject } from "./root-object.ts";
import { checkShape } from "./shape.ts";
import type { NamedTypes } from "./types.ts";

export interface ApiFile {
  project: string;
  title: string;
  description: string;
  version: string;
  license: string;
  builtins: string[];
  modules: Contract["modules"];
  breaks: AcceptedBreak[];
}

export interface Declarations extends Pick<Contract, "modules" | "scopes" | "errors" | "events"> {
  api: Partial<ApiFile>;
}

const NAME_FORMS = {
  scope: { pattern: /^[a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)+$/, example: "crm.clients.read" },
  error: { pattern: /^[A-Z][A-Z0-9_]*$/, example: "STATE_CONFLICT" },
  event: { pattern: /^[a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)+$/, example: "invoice.paid" },
};

/** Reads the four files at the catalog's root. */
export function readDeclarations(
  catalog: CatalogSource,
  base: Base | undefined,
  types: NamedTypes,
): Declarations {
  const { report } = types.scope;
  const api = checkShape<ApiFile>(catalog.api, API_FILE, report);
  if (base && catalog.api && api.project === base.project) {
    const message = `\`${api.project}\` is the name of the built-in project.`;
    report.add("duplicate-name", catalog.api.at("project").location, message, "choose another name");
  }

  const modules = readModules(catalog, api.modules, base, report);
  const events = readNamed<EventDefinition>("event", catalog.events, EVENTS_FILE, base?.events, report);
  for (const [name, event] of Object.entries(events)) {
    const entry = (catalog.events as Entry).at(name);
    checkModuleExists(event.module, entry.at("module").location, catalog, base, report);
  }
  return {
    api,
    modules,
    events,
    scopes: readNamed("scope", catalog.scopes, SCOPES_FILE, base?.scopes, report),
    errors: readNamed("error", catalog.errors, ERRORS_FILE, base?.errors, report),
  };
}

/** It waits for the resources, since an event's data may be a resource's record. */
export function readEventData(catalog: CatalogSource, events: Contract["events"], types: NamedTypes) {
  const read = Object.entries(events).map(([name, event]): [string, EventDefinition] => [
    name,
    { ...event, data: readRootObject((catalog.events as Entry).at(name, "data"), types) },
  ]);
  return Object.fromEntries(read);
}

function readNamed<Definition>(
  kind: keyof typeof NAME_FORMS,
  file: Entry | undefined,
  format: Schema,
  builtIn: Record<string, unknown> | undefined,
  report: Report,
): Record<string, Definition> {
  const { pattern, example } = NAME_FORMS[kind];
  for (const { name, keyLocation } of file?.members ?? []) {
    if (!pattern.test(name)) {
      report.add(
        "invalid-name",
        keyLocation,
        `\`${name}\` is not a valid ${kind} name.`,
        `use the form \`${example}\``,
      );
    } else if (builtIn && Object.hasOwn(builtIn, name)) {
      const remedy = "remove it here; tools can use it as it is";
      report.add("duplicate-name", keyLocation, `The ${kind} \`${name}\` is built in.`, remedy);
    }
  }
  return checkShape<Record<string, Definition>>(file, format, report) as Record<string, Definition>;
}
