import { type OfficePackage, type Part, type XmlElement, zipOf } from "../../formats/index.ts";
import { type Attributes, startTagWith } from "./markup.ts";

/** Where an element is in its part. */
export type Span = Pick<XmlElement, "contentStart" | "end">;

interface Splice {
  start: number;
  end: number;
  xml: string;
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

  save(): Buffer {
    const rewritten = new Map(
      [...this.#splices].map(([part, splices]) => [
        part.entry,
        part.rewritten(spliced(part.source, splices)),
      ]),
    );
    return zipOf(this.#office.entries.map((entry) => rewritten.get(entry) ?? entry));
  }

  #add(part: Part, splice: Splice): void {
    const splices = this.#splices.get(part);
    if (splices) splices.push(splice);
    else this.#splices.set(part, [splice]);
  }
}

/** A splice within an element that was replaced already, or a second one for the same element, is dropped. */
function spliced(source: string, splices: Splice[]): string {
  const pieces: string[] = [];
  let done = 0;
  for (const { start, end, xml } of splices.sort(
    (one, other) => one.start - other.start || one.end - other.end,
  )) {
    if (start < done) continue;
    pieces.push(source.slice(done, start), xml);
    done = end;
  }
  pieces.push(source.slice(done));
  return pieces.join("");
}
