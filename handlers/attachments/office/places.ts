import { headOf, storableText } from "svc/internal/text";
import type { OfficePlace } from "../../../generated/types.ts";
import type { Edit } from "./edits.ts";

export type PlaceKind = OfficePlace["kind"];

const MOST_PARTS = 20;
const LONGEST_NAME = 200;

export const shownName = (part: string) => storableText(headOf(part, LONGEST_NAME));

/** Counts places by edit and kind, so that the answer stays short and yet leaves no kind out. */
export class Places {
  readonly #places = new Map<string, OfficePlace>();
  readonly #paths = new Set<string>();

  add({ path, index }: Edit, kind: PlaceKind, part?: string): void {
    const key = `${path} ${kind}`;
    const place = this.#places.get(key) ?? { replacement: index, kind, count: 0, parts: [] };
    this.#places.set(key, place);
    this.#paths.add(path);
    place.count++;
    if (part === undefined || place.parts.length === MOST_PARTS) return;
    if (!place.parts.includes(shownName(part))) place.parts.push(shownName(part));
  }

  has({ path }: Edit): boolean {
    return this.#paths.has(path);
  }

  list(): OfficePlace[] {
    return [...this.#places.values()].sort(
      (one, other) => one.replacement - other.replacement || (one.kind < other.kind ? -1 : 1),
    );
  }
}
