import { resolve, type Schema } from "../../runtime/contract/schema.ts";
import { listOf } from "../../runtime/text/phrases.ts";
import { DATA_MEMBERS } from "../model/envelopes.ts";
import type { Types } from "../model/schemas.ts";
import { breaking, type Change, compatible, missingFrom, placed } from "./finding.ts";
import type { Operation } from "./read/surface.ts";
import { compareSchemas } from "./schema/compare.ts";
import type { Pair } from "./schema/walk.ts";

const isSuccess = (status: string) => status.startsWith("2");
const successesOf = ({ responses }: Operation) =>
  [...responses].flatMap(([status, { forLeashedKeys }]) =>
    isSuccess(status) && !forLeashedKeys ? status : [],
  );
const isProposal = ({ tool }: Operation) => tool?.effect === "propose";

/** What comes back: statuses, bodies, headers, errors, and a proposal's result. */
export function compareResponses(operations: Pair<Operation>, types: Pair<Types>): Change[] {
  const { base, head } = operations;
  const compare = (was: Schema | undefined, is: Schema | undefined) =>
    was && is ? compareSchemas({ base: was, head: is }, types, "output") : [];
  const changes = compareErrors(operations);
  const statuses = [...base.responses.keys()].map((status) => [status, status]);

  const [was, is] = [successesOf(base), successesOf(head)];
  if (isProposal(base) !== isProposal(head)) {
    // The gate that came or went is a finding already. What is left to compare is the result behind it.
    changes.push(...placed(compare(resultOf(base, types.base), resultOf(head, types.head)), ["result"]));
  } else {
    if (missingFrom(was, is).length > 0 || (was.length > 0 && is.length === 0)) {
      const shown = (list: string[]) => listOf(list, "or") || "no success";
      changes.push(breaking("status-changed", `Answered ${shown(was)}; now answers ${shown(is)}.`));
      if (was.length === 1 && is.length === 1) statuses.push([...was, ...is]);
    }
    const result = base.tool?.result;
    changes.push(...placed(compare(result, head.tool?.result ?? {}), ["result"]));
  }

  for (const [from = "", to = ""] of statuses) {
    const [before, after] = [base.responses.get(from), head.responses.get(to)];
    if (before?.forLeashedKeys !== after?.forLeashedKeys) continue;
    changes.push(
      ...placed(compare(before?.body, after?.body), [], isSuccess(from) ? undefined : "errors"),
      ...placed(compare(before?.headers, after?.headers), [], "headers"),
    );
  }
  return changes;
}

/** A tool's own output: a proposal's result, or an envelope's `data` less what the runtime adds. */
function resultOf(operation: Operation, types: Types): Schema | undefined {
  if (isProposal(operation)) return operation.tool?.result;
  const data = resolve(operation.responses.get("200")?.body ?? {}, types).properties?.data;
  if (!data) return undefined;
  const { properties = {}, required = [], ...rest } = resolve(data, types);
  const isOwn = (name: string) => !Object.hasOwn(DATA_MEMBERS, name);
  const own = Object.entries(properties).filter(([name]) => isOwn(name));
  return { ...rest, properties: Object.fromEntries(own), required: required.filter(isOwn) };
}

/** Callers must expect codes that they do not know, but not a known code under another status. */
function compareErrors({ base, head }: Pair<Operation>): Change[] {
  const [was, is] = [base.tool?.errors ?? [], head.tool?.errors ?? []];
  const moved = [...base.errorStatuses].flatMap(([code, status]) => {
    const now = head.errorStatuses.get(code) ?? status;
    if (now === status) return [];
    return [
      breaking("error-status-changed", `Came with ${status}; now comes with ${now}.`, { subject: code }),
    ];
  });
  return [
    ...moved,
    ...missingFrom(was, is).map((value) =>
      compatible("error-added", `May now fail with ${value}.`, { value }),
    ),
    ...missingFrom(is, was).map((value) =>
      compatible("error-removed", `No longer lists ${value}.`, { value }),
    ),
  ];
}
