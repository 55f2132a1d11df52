import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node } from "yaml";
import { isRecord } from "../../runtime/contract/schema.ts";
import type { FieldPath } from "../../runtime/text/phrases.ts";
import { type Location, locationIn, wholeFile } from "../diagnostics/report.ts";

export interface SourceFile {
  file: string;
  text: string;
  document: Document;
}

/** A value in a catalog file that knows where it was written. */
export class Entry {
  readonly source: SourceFile;
  readonly value: unknown;
  readonly path: FieldPath;

  constructor(source: SourceFile, value: unknown, path: FieldPath = []) {
    this.source = source;
    this.value = value;
    this.path = path;
  }

  get name(): string {
    return String(this.path.at(-1) ?? "");
  }

  get exists(): boolean {
    return this.value !== undefined;
  }

  at(...path: FieldPath): Entry {
    let value = this.value;
    for (const step of path) {
      const isHeld = typeof value === "object" && value !== null && Object.hasOwn(value, step);
      value = isHeld ? (value as Record<string | number, unknown>)[step] : undefined;
    }
    return new Entry(this.source, value, [...this.path, ...path]);
  }

  /** The members of a mapping, or nothing for any other value. */
  get members(): Entry[] {
    return isRecord(this.value) ? Object.keys(this.value).map((key) => this.at(key)) : [];
  }

  /** The items of a sequence, or nothing for any other value. */
  get items(): Entry[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.at(index)) : [];
  }

  /** Where the value stands. One that is absent, empty or spread over lines is shown by its key. */
  get location(): Location {
    const { key, value } = this.#nodes();
    const written = value?.range ? this.source.text.slice(value.range[0], value.range[1]) : "";
    return this.#locate(this.exists && written !== "" && !written.includes("\n") ? value : (key ?? value));
  }

  get keyLocation(): Location {
    const { key, value } = this.#nodes();
    return this.#locate(key ?? value);
  }

  /** The characters of an unquoted scalar, such as `1.10`. */
  get plainText(): string | undefined {
    const { value } = this.#nodes();
    return this.exists && isScalar(value) && value.type === "PLAIN" ? value.source : undefined;
  }

  /** The nodes at this path, or at the longest part of it that exists. */
  #nodes(): { key?: Node; value?: Node } {
    const { document } = this.source;
    let found: { key?: Node; value?: Node } = { value: document.contents ?? undefined };
    for (const step of this.path) {
      const parent = isAlias(found.value) ? found.value.resolve(document) : found.value;
      const pair =
        isMap(parent) && parent.items.find(({ key }) => isScalar(key) && key.value === String(step));
      const item = isSeq(parent) && parent.items[Number(step)];
      if (pair) found = { key: pair.key as Node, value: isNode(pair.value) ? pair.value : undefined };
      else if (isNode(item)) found = { value: item };
      else break;
    }
    return found;
  }

  #locate(node: Node | undefined): Location {
    const { file, text } = this.source;
    return node?.range ? locationIn(file, text, node.range[0], node.range[1]) : wholeFile(file);
  }
}
