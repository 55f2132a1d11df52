import { posix } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { quoted } from "svc/internal/text";
import { damaged } from "../zip/errors.ts";
import { unzippedChunks, type ZipEntry, type ZipLimits, zipEntries } from "../zip/index.ts";
import { kindOfMainPart, type OfficeFormat, type OfficeKind, refuseUnlessZip, wrongFormat } from "./kinds.ts";
import { Part } from "./part.ts";

interface Relationship {
  /** The last word of its type, which strict and transitional files share: `header`, `worksheet`. */
  type: string;
  target: string;
}

/** Names of parts compare without regard to case or percent-encoding. */
const keyOf = (name: string) => percentDecoded(name).replace(/^\//, "").toLowerCase();

/** A DOCX, XLSX or PPTX file. Any other bytes, or another `format` than the one asked for, are `UNSUPPORTED_DOCUMENT`. */
export class OfficePackage {
  readonly entries: ZipEntry[];
  readonly kind: OfficeKind;
  readonly main: Part;
  readonly #parts = new Map<string, Part>();
  readonly #relationships = new Map<Part | undefined, Map<string, Relationship>>();

  constructor(bytes: Uint8Array, format?: OfficeFormat, limits?: ZipLimits) {
    refuseUnlessZip(bytes, format);
    this.entries = zipEntries(bytes, limits);
    for (const part of this.entries.map((entry) => new Part(entry))) {
      if (this.#parts.has(keyOf(part.name))) throw damaged(`it holds ${quoted(part.name)} twice`);
      this.#parts.set(keyOf(part.name), part);
    }
    const types = this.#parts.get("[content_types].xml");
    if (!types) {
      const isOpenDocument = this.#parts.has("mimetype") && this.#parts.has("content.xml");
      throw wrongFormat(isOpenDocument ? "an OpenDocument file" : "a plain zip archive", format);
    }
    const [main] = this.related(undefined, "officeDocument");
    if (!main) throw damaged("its main part is missing");
    const kind = kindOfMainPart(contentTypeOf(main, types));
    if (!kind) throw wrongFormat(main.name.endsWith(".bin") ? "XLSB" : "another kind of package", format);
    if (format && kind.format !== format) throw wrongFormat(kind.extension.toUpperCase(), format);
    this.main = main;
    this.kind = kind;
  }

  get parts(): Part[] {
    return [...this.#parts.values()];
  }

  get isSigned(): boolean {
    const origins = this.related(undefined, "origin");
    if (origins.some((origin) => this.related(origin, "signature").length > 0)) return true;
    return [...this.#parts.keys()].some((key) => /^_xmlsignatures\/[^/]+\.xml$/.test(key));
  }

  /** Unzips every entry, so that damage in one that is never read, such as a picture, is not passed on. */
  verify(): void {
    for (const entry of this.entries) for (const _chunk of unzippedChunks(entry));
  }

  /** The parts that `from`, or the package itself, is related to in this way. Those that are absent are left out. */
  related(from: Part | undefined, type: string): Part[] {
    const relationships = [...this.#relationshipsOf(from).values()].filter((each) => each.type === type);
    return [...new Set(relationships.flatMap(({ target }) => this.#parts.get(target) ?? []))];
  }

  /** The part that an `r:id` in `from` points at. */
  target(from: Part, id: string | undefined): Part | undefined {
    const relationship = this.#relationshipsOf(from).get(id ?? "");
    return relationship && this.#parts.get(relationship.target);
  }

  #relationshipsOf(from: Part | undefined): Map<string, Relationship> {
    const known = this.#relationships.get(from);
    if (known) return known;
    const { dir, base } = posix.parse(`/${from?.name ?? ""}`);
    const listing = this.#parts.get(keyOf(posix.join(dir, "_rels", `${base}.rels`)));
    const relationships = new Map<string, Relationship>();
    for (const { attributes } of listing?.elements(":Relationship") ?? []) {
      const { Id = "", Type = "", Target = "", TargetMode } = attributes;
      if (TargetMode === "External") continue;
      const target = keyOf(posix.resolve(dir, Target.replaceAll("\\", "/")));
      relationships.set(Id, { type: posix.basename(Type), target });
    }
    this.#relationships.set(from, relationships);
    return relationships;
  }
}

function contentTypeOf(part: Part, types: Part): string {
  const key = keyOf(part.name);
  const rules = types.root().children.map(({ attributes }) => attributes);
  const rule =
    rules.find(({ PartName }) => PartName && keyOf(PartName) === key) ??
    rules.find(({ Extension }) => Extension && key.endsWith(`.${Extension.toLowerCase()}`));
  return rule?.ContentType ?? "";
}
