import { isDeepStrictEqual } from "node:util";
import { resolve, type Schema } from "../../../runtime/contract/schema.ts";
import type { Types } from "../../model/schemas.ts";
import {
  breaking,
  type Change,
  compatible,
  EACH,
  memberStep,
  namesIn,
  placed,
  removalNote,
} from "../finding.ts";
import { ANY } from "../read/schemas.ts";
import { isAny } from "./leaves.ts";
import { compareSizes } from "./sizes.ts";
import { type Pair, shortened, type Walk } from "./walk.ts";

interface Member {
  isDeclared: boolean;
  isRequired: boolean;
  /** Its own schema, else the object's schema for other members. Absent if the object is closed to it. */
  schema: Schema | undefined;
  /** Its keywords with those of its named type, if it is declared. */
  notes: Schema;
}

/** Compares two objects. The values of a `tag` have been compared already, in matching them. */
export function compareObjects(objects: Pair<Schema>, walk: Walk, tag?: string): Change[] {
  const { base, head } = objects;
  const isInput = walk.direction === "input";
  const filled: Pair<string[]> = { base: [], head: [] };
  const names = namesIn(
    ...[base, head].flatMap((side) => [Object.keys(side.properties ?? {}), side.required ?? []]),
  );
  const changes = names.flatMap((name) => {
    const [was, is] = [memberOf(base, name, walk.types.base), memberOf(head, name, walk.types.head)];
    if (isInput && "default" in was.notes) filled.base.push(name);
    if (isInput && "default" in is.notes) filled.head.push(name);
    const inside = name === tag ? () => [] : walk.compare;
    const found = (isInput ? compareInput : compareOutput)(was, is, inside);
    if (was.isDeclared && is.isDeclared) found.push(...compareDeprecation(was.notes, is.notes, walk));
    return placed(found, [memberStep(name)]);
  });
  return [...changes, ...compareOthers(base, head, walk), ...compareSizes(objects, walk, filled)];
}

function memberOf(object: Schema, name: string, types: Types): Member {
  const { properties = {}, required = [] } = object;
  const declared = Object.hasOwn(properties, name) ? properties[name] : undefined;
  return {
    isDeclared: declared !== undefined,
    isRequired: required.includes(name),
    schema: declared ?? othersOf(object),
    notes: resolve(declared ?? ANY, types),
  };
}

function othersOf({ additionalProperties: others = true }: Schema): Schema | undefined {
  return others === true ? ANY : others || undefined;
}

/** The validator fills in a default before it looks for what is required. */
const mustBeSent = ({ isRequired, notes }: Member) => isRequired && !("default" in notes);

function compareInput(was: Member, is: Member, inside: Walk["compare"]): Change[] {
  if (!is.schema) {
    if (mustBeSent(is) && !mustBeSent(was))
      return [breaking("input-required", "Is required, yet not declared.")];
    if (!was.schema) return [];
    return [
      breaking(
        "input-removed",
        `Is gone, so a call that sends it is refused.${removalNote(was.notes.deprecated)}`,
      ),
    ];
  }
  const changes = was.schema ? inside(was.schema, is.schema) : [];
  if (mustBeSent(is) && !mustBeSent(was)) {
    changes.push(
      breaking("input-required", was.isDeclared ? "Must now be sent." : "Is new, and must be sent."),
    );
  } else if (mustBeSent(was) && !mustBeSent(is)) {
    changes.push(compatible("input-optional", "May now be left out."));
  } else if (was.schema && !isDeepStrictEqual(was.notes.default, is.notes.default)) {
    changes.push(breaking("input-default-changed", defaultChange(was, is)));
  } else if (is.isDeclared && !was.isDeclared && changes.length === 0) {
    changes.push(compatible("input-added", "Is new, and may be left out."));
  }
  if (was.isDeclared && !is.isDeclared) {
    changes.push(compatible("input-undeclared", "Is no longer declared, and passes as free-form content."));
  }
  return changes;
}

function compareOutput(was: Member, is: Member, inside: Walk["compare"]): Change[] {
  if (was.isDeclared && !is.isDeclared) {
    return [breaking("output-removed", `Is no longer sent.${removalNote(was.notes.deprecated)}`)];
  }
  if (!was.schema)
    return [breaking("output-added-to-closed", "Is new, in an object that was published closed.")];
  const isNew = is.isDeclared && !was.isDeclared;
  const changes = isNew && isAny(was.schema) ? [] : inside(was.schema, is.schema ?? ANY);
  if (was.isRequired && !is.isRequired) changes.push(breaking("output-optional", "May now be absent."));
  if (isNew) return [...changes, compatible("output-added", "Is new.")];

  if (is.isRequired && !was.isRequired) changes.push(compatible("output-required", "Is now always sent."));
  if (!isDeepStrictEqual(was.notes.default, is.notes.default)) {
    changes.push(compatible("output-default-changed", defaultChange(was, is)));
  }
  if (was.notes["x-svc-whole"] && !is.notes["x-svc-whole"]) {
    changes.push(
      breaking("output-whole-removed", "May now be shortened, so writing it back can lose content."),
    );
  } else if (is.notes["x-svc-whole"] && !was.notes["x-svc-whole"]) {
    changes.push(compatible("output-whole-added", "Is now left out rather than shortened."));
  }
  return changes;
}

function defaultChange(was: Member, is: Member): string {
  const shown = ({ notes }: Member) =>
    "default" in notes ? shortened(JSON.stringify(notes.default)) : "none";
  return `The default was ${shown(was)}; it is now ${shown(is)}.`;
}

export function compareDeprecation(base: Schema, head: Schema, { direction }: Walk): Change[] {
  if (Boolean(base.deprecated) === Boolean(head.deprecated)) return [];
  return head.deprecated
    ? [compatible(`${direction}-deprecated`, "Is deprecated.")]
    : [compatible(`${direction}-undeprecated`, "Is no longer deprecated.")];
}

/** The members that neither side declares. */
function compareOthers(base: Schema, head: Schema, walk: Walk): Change[] {
  const [was, is] = [othersOf(base), othersOf(head)];
  const isInput = walk.direction === "input";
  // An output is published open by saying nothing, and then holds only what it declares.
  if (!isInput && was && !isAny(was) && !head.additionalProperties) {
    return [breaking("output-removed", "The entries of this map are no longer sent.", { path: [EACH] })];
  }
  if (was && is) return placed(walk.compare(was, is), [EACH]);
  if (was)
    return [(isInput ? breaking : compatible)(`${walk.direction}-closed`, "Now has declared members only.")];
  if (is)
    return [
      (isInput ? compatible : breaking)(`${walk.direction}-opened`, "May now have undeclared members."),
    ];
  return [];
}
