import { localNameOf, type XmlElement } from "../../../formats/index.ts";
import type { PlaceKind } from "../places.ts";

export const FORMULAS = [
  "x:f",
  "x:formula",
  "x:formula1",
  "x:formula2",
  "xm:f",
  "x:definedName",
  "x:calculatedColumnFormula",
  "x:totalsRowFormula",
];

/** By local name, since newer features have the same elements in a namespace of their own. */
const OWNERS = new Map<string, PlaceKind>([
  ["dataValidation", "validation"],
  ["cfRule", "conditional_format"],
  ["filterColumn", "filter"],
]);

/** The rule of a sheet that an element belongs to, if any. */
export function ruleKindOf(element: XmlElement): PlaceKind | undefined {
  for (let outer: XmlElement | undefined = element; outer; outer = outer.parent) {
    const kind = OWNERS.get(localNameOf(outer.name));
    if (kind) return kind;
  }
  return undefined;
}
