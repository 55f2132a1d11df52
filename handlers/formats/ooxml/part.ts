import { quoted, ToolError } from "svc/workers";
import { damaged } from "../zip/errors.ts";
import { unzippedChunks, withContent, type ZipEntry } from "../zip/index.ts";
import { elementsIn, type XmlElement } from "./xml.ts";

type Encoding = "utf-8" | "utf-16le" | "utf-16be";

function encodingOf([first, second]: Uint8Array): Encoding {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/** One XML file of a package. */
export class Part {
  readonly entry: ZipEntry;
  readonly name: string;
  #encoding: Encoding = "utf-8";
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
    const bytes = Buffer.from(source, this.#encoding === "utf-8" ? "utf8" : "utf16le");
    return withContent(this.entry, this.#encoding === "utf-16be" ? bytes.swap16() : bytes);
  }

  *#chunks(): Generator<string> {
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    const decode = (bytes?: Uint8Array) => {
      try {
        return decoder?.decode(bytes, { stream: bytes !== undefined }) ?? "";
      } catch {
        throw damaged(`${quoted(this.name)} is not valid ${this.#encoding.toUpperCase()}`);
      }
    };
    for (const bytes of unzippedChunks(this.entry)) {
      if (!decoder) {
        this.#encoding = encodingOf(bytes);
        decoder = new TextDecoder(this.#encoding, { fatal: true, ignoreBOM: true });
      }
      yield decode(bytes);
    }
    yield decode();
  }
}
