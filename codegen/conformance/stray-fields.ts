import fc from "fast-check";
import type { Tool } from "../../runtime/contract/catalog.ts";
import { pathParameters, routeOf } from "../../runtime/contract/definitions.ts";
import { branchesOf, isRecord, resolve, type Schema, typesOf } from "../../runtime/contract/schema.ts";
import { type FieldPath, fieldName } from "../../runtime/text/phrases.ts";
import { validFor } from "./arbitraries.ts";
import { type Check, expectStatus, Finding } from "./check.ts";
import type { Input } from "./example-input.ts";
import type { Actor, Harness } from "./harness.ts";

/** Deep enough to go round a recursive type. */
const DEEPEST = 8;
const MOST_PLACES = 1000;

/** A closed object somewhere in a schema. */
interface Place {
  path: FieldPath;
  /** A value of the whole schema, with one stray field there. */
  value(seed: number): unknown;
}

function* placesIn(
  declared: Schema,
  definitions: Schema["$defs"],
  depth: number,
  path: FieldPath = [],
): Iterable<Place> {
  if (path.length > depth) return;
  const schema = resolve(declared, definitions);
  function* within(member: Schema, step: string | number, wrap: (value: unknown, seed: number) => unknown) {
    for (const place of placesIn(member, definitions, depth, [...path, step]))
      yield { path: place.path, value: (seed: number) => wrap(place.value(seed), seed) };
  }
  for (const branch of branchesOf(schema) ?? []) yield* placesIn(branch, definitions, depth, path);
  if (schema.items) yield* within(schema.items, 0, (value) => [value]);
  if (!typesOf(schema).includes("object") || branchesOf(schema)) return;

  let sample: Input | undefined;
  const withMember = (name: string) => (value: unknown, seed: number) => {
    sample ??= fc.sample(validFor({ ...schema, type: "object" }, definitions), {
      seed,
      numRuns: 1,
    })[0] as Input;
    return { ...sample, [name]: value };
  };
  const { properties, additionalProperties: extra } = schema;
  const stray = properties?.stray ? "another_stray" : "stray";
  if (!extra) yield { path: [...path, stray], value: (seed) => withMember(stray)(1, seed) };
  for (const [name, member] of Object.entries({ ...properties, ...(isRecord(extra) && { any: extra }) }))
    yield* within(member, name, withMember(name));
}

/** A recursive type with many branches has too many places, and is followed less deep. */
function somePlacesIn(input: Schema, depth = DEEPEST): Place[] {
  const places: Place[] = [];
  for (const place of placesIn(input, input.$defs, depth))
    if (places.push(place) > MOST_PLACES) return somePlacesIn(input, depth - 1);
  return places;
}

/** These calls are refused, so they can all share a workspace. */
const owners = new WeakMap<Harness, Actor>();

export function strayFieldChecks(tool: Tool): Check[] {
  const { method, path } = routeOf(tool);
  if (method === "GET") return [];
  // A generated string could be empty, and so name another route.
  const inPath = Object.fromEntries(
    pathParameters(path).map((name) => [name, tool.examples[0]?.input[name]]),
  );
  return somePlacesIn(tool.input).map((place) => {
    const field = fieldName(place.path);
    async function run(harness: Harness) {
      const owner = owners.get(harness) ?? (await harness.owner());
      owners.set(harness, owner);
      const answer = await owner.call(tool.name, {
        ...(place.value(harness.options.seed) as Input),
        ...inPath,
      });
      expectStatus(answer, 400, "UNKNOWN_FIELD");
      if (answer.error?.message.match(/Unknown field \S+/g)?.join() !== `Unknown field ${field}.`)
        throw new Finding(`The refusal should name ${field}, and no other field.`, answer);
    }
    return { kind: "stray fields", title: `refuses and names ${field}`, run };
  });
}
