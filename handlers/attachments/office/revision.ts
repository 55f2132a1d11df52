import { type OfficePackage, type Part, type XmlElement, type ZipEntry, zipOf } from "../../formats/index.ts";
import { type Attributes, startTagWith } from "./markup.ts";

/** Where an element is in its part. */
export type Span = Pick<XmlElement, "contentStart" | "end">;

interface Splice {
  start: number;
  end: number;
  xml: string;
}

export interface Saved {
  bytes: Buffer;
  /** Whether an element of the new file was written by the revision, as against copied. */
  isRewritten(part: Part, element: Span): boolean;
}

/** No attribute may hold a `<`, so the last one before an element's content opens its tag. */
function startOf(part: Part, { contentStart }: Span): number {
  return part.source.lastIndexOf("<", contentStart - 1);
}

export function sourceOf(part: Part, span: Span | undefined): string {
  return span ? part.source.slice(startOf(part, span), span.end) : "";
}

/** Changes to a package, as splices into the text of its parts. Every other byte stays as it is. */
export class Revision {
  readonly #office: OfficePackage;
  readonly #splices = new Map<Part, Splice[]>();

  constructor(office: OfficePackage) {
    this.#office = office;
  }

  replace(part: Part, span: Span, xml: string): void {
    this.#add(part, { start: startOf(part, span), end: span.end, xml });
  }

  insertAfter(part: Part, { end }: Span, xml: string): void {
    this.#add(part, { start: end, end, xml });
  }

  setAttributes(part: Part, element: XmlElement, attributes: Attributes): void {
    this.#add(part, {
      start: startOf(part, element),
      end: element.contentStart,
      xml: startTagWith(element, attributes),
    });
  }

  save(): Saved {
    const rewritten = new Map<ZipEntry, ZipEntry>();
    const boundsByPart = new Map<string, number[]>();
    for (const [part, splices] of this.#splices) {
      const { source, bounds } = spliced(part.source, splices);
      rewritten.set(part.entry, part.rewritten(source));
      boundsByPart.set(part.name, bounds);
    }
    return {
      bytes: zipOf(this.#office.entries.map((entry) => rewritten.get(entry) ?? entry)),
      isRewritten: ({ name }, { contentStart }) => isWithin(boundsByPart.get(name) ?? [], contentStart - 1),
    };
  }

  #add(part: Part, splice: Splice): void {
    const splices = this.#splices.get(part);
    if (splices) splices.push(splice);
    else this.#splices.set(part, [splice]);
  }
}

/** A splice within an element that was replaced already, or a second one for the same element, is dropped. */
function spliced(source: string, splices: Splice[]): { source: string; bounds: number[] } {
  const pieces: string[] = [];
  /** Where each splice starts and ends in the new text. */
  const bounds: number[] = [];
  let done = 0;
  for (const { start, end, xml } of splices.sort(
    (one, other) => one.start - other.start || one.end - other.end,
  )) {
    if (start < done) continue;
    pieces.push(source.slice(done, start), xml);
    const from = (bounds.at(-1) ?? 0) + start - done;
    bounds.push(from, from + xml.length);
    done = end;
  }
  pieces.push(source.slice(done));
  return { source: pieces.join(""), bounds };
}

/** An offset is within a splice if an odd number of bounds lie at or before it. */
function isWithin(bounds: number[], offset: number): boolean {
  let [low, high] = [0, bounds.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((bounds[middle] as number) <= offset) low = middle + 1;
    else high = middle;
  }
  return low % 2 === 1;
}
