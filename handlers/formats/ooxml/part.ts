import { decode, quoted } from "svc/internal/text";
import { ToolError } from "svc/workers";
import { damaged } from "../zip/errors.ts";
import { unzippedChunks, withContent, type ZipEntry } from "../zip/index.ts";
import { elementsIn, type XmlElement } from "./xml.ts";

/** One XML file of a package. */
export class Part {
  readonly entry: ZipEntry;
  readonly name: string;
  #decoded: ReturnType<typeof decode> | undefined;
  #source: string | undefined;

  constructor(entry: ZipEntry) {
    this.entry = entry;
    this.name = entry.name.replaceAll("\\", "/").replace(/^\//, "");
  }

  /** See `elementsIn`. The part is unzipped as it is read, and is not kept. */
  elements(...names: string[]): Generator<XmlElement> {
    return elementsIn(this.name, this.#chunks(), names);
  }

  /** Whether it can be parsed. Ask first of a part that Office would open the file without. */
  get isXml(): boolean {
    try {
      for (const _none of this.elements(""));
      return true;
    } catch (error) {
      if (error instanceof ToolError) return false;
      throw error;
    }
  }

  eachElement(): Generator<XmlElement> {
    return elementsIn(this.name, this.#chunks(), "each");
  }

  root(): XmlElement {
    const [root] = [...elementsIn(this.name, this.#chunks())];
    if (!root) throw damaged(`${quoted(this.name)} is empty`);
    return root;
  }

  /** The whole text, with its byte-order mark. Elements' offsets point into it. */
  get source(): string {
    this.#source ??= [...this.#chunks()].join("");
    return this.#source;
  }

  /** Its entry with another text, in the encoding that it was read in. */
  rewritten(source: string): ZipEntry {
    const encoding = this.#decoded?.encoding ?? "utf-8";
    const bytes = Buffer.from(source, encoding === "utf-8" ? "utf8" : "utf16le");
    return withContent(this.entry, encoding === "utf-16be" ? bytes.swap16() : bytes);
  }

  *#chunks(): Generator<string> {
    this.#decoded ??= decode(() => unzippedChunks(this.entry), { fatal: true, ignoreBOM: true });
    try {
      yield* this.#decoded.chunks();
    } catch (error) {
      if (error instanceof ToolError) throw error;
      throw damaged(`${quoted(this.name)} is not valid ${this.#decoded.encoding.toUpperCase()}`);
    }
  }
}
