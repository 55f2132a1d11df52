import {
  localNameOf,
  type OfficePackage,
  type Part,
  type Passage,
  type XmlElement,
} from "../../formats/index.ts";
import type { Edit } from "./edits.ts";
import { Addresses } from "./follow/addresses.ts";
import { type Attributes, escapedText, refilled } from "./markup.ts";
import { type Change, Matcher } from "./matcher.ts";
import { rewritePassage } from "./passages.ts";
import { type PlaceKind, Places } from "./places.ts";
import { Revision } from "./revision.ts";
import { changedText } from "./runs.ts";

/** A value after the edits, and the changes that made it. */
export interface Rewritten {
  text: string;
  changes: readonly Change[];
}

/** Gives undefined for a value that stays as it is. */
export type Rewrite = (value: string) => Rewritten | undefined;

/**
 * One call's work on a package. The edits are first matched against the text that is counted. Other places then
 * *follow* the replacements of all occurrences, and are listed in `changedElsewhere`.
 */
export class Editor {
  readonly office: OfficePackage;
  readonly edits: Edit[];
  readonly matcher: Matcher;
  readonly revision: Revision;
  readonly addresses: Addresses;
  readonly changedElsewhere = new Places();

  constructor(office: OfficePackage, edits: Edit[]) {
    this.office = office;
    this.edits = edits;
    this.matcher = new Matcher(edits);
    this.revision = new Revision(office);
    this.addresses = new Addresses(this.matcher, edits);
  }

  readonly plainText: Rewrite = (value) => {
    const changes = this.matcher.changesElsewhere(value);
    return changes.length > 0 ? { text: changedText(value, changes), changes } : undefined;
  };

  record(kind: PlaceKind, part: Part, changes: readonly Change[]): void {
    for (const { edit } of changes) this.changedElsewhere.add(edit, kind, part.name);
  }

  /** Gives the element's text afterwards. */
  followInText(kind: PlaceKind, part: Part, element: XmlElement, rewrite = this.plainText): string {
    const rewritten = rewrite(element.text);
    if (!rewritten) return element.text;
    this.revision.replace(part, element, refilled(element, escapedText(rewritten.text)));
    this.record(kind, part, rewritten.changes);
    return rewritten.text;
  }

  /** `rewrites` is keyed by the attributes' local names. An element can be given only once. */
  followInAttributes(
    kind: PlaceKind,
    part: Part,
    element: XmlElement,
    rewrites: Record<string, Rewrite>,
  ): void {
    let attributes: Attributes | undefined;
    for (const [name, value] of Object.entries(element.attributes)) {
      const local = localNameOf(name);
      const rewritten = Object.hasOwn(rewrites, local) && rewrites[local]?.(value);
      if (!rewritten) continue;
      attributes = { ...attributes, [name]: rewritten.text };
      this.record(kind, part, rewritten.changes);
    }
    if (attributes) this.revision.setAttributes(part, element, attributes);
  }

  followInPassage(kind: PlaceKind, passage: Passage): void {
    const changes = this.matcher.changesElsewhere(passage.text);
    if (changes.length === 0) return;
    rewritePassage(this.revision, passage, changes);
    this.addresses.addShown(passage.text, changes);
    this.record(kind, passage.part, changes);
  }
}

/** Office asks to repair a file with a value over its limit, so such a value keeps the old text and is reported. */
export function atMost(longest: number, rewrite: Rewrite): Rewrite {
  return (value) => {
    const rewritten = rewrite(value);
    return rewritten && rewritten.text.length <= Math.max(longest, value.length) ? rewritten : undefined;
  };
}
