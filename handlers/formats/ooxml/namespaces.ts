const TRANSITIONAL = "http://schemas.openxmlformats.org";
const STRICT = "http://purl.oclc.org/ooxml";
const MICROSOFT = "http://schemas.microsoft.com/office";

const NAMESPACES = {
  w: [`${TRANSITIONAL}/wordprocessingml/2006/main`, `${STRICT}/wordprocessingml/main`],
  x: [`${TRANSITIONAL}/spreadsheetml/2006/main`, `${STRICT}/spreadsheetml/main`],
  p: [`${TRANSITIONAL}/presentationml/2006/main`, `${STRICT}/presentationml/main`],
  a: [`${TRANSITIONAL}/drawingml/2006/main`, `${STRICT}/drawingml/main`],
  c: [`${TRANSITIONAL}/drawingml/2006/chart`, `${STRICT}/drawingml/chart`],
  dgm: [`${TRANSITIONAL}/drawingml/2006/diagram`, `${STRICT}/drawingml/diagram`],
  m: [`${TRANSITIONAL}/officeDocument/2006/math`, `${STRICT}/officeDocument/math`],
  r: [`${TRANSITIONAL}/officeDocument/2006/relationships`, `${STRICT}/officeDocument/relationships`],
  mc: [`${TRANSITIONAL}/markup-compatibility/2006`],
  dsp: [`${MICROSOFT}/drawing/2008/diagram`],
  w15: [`${MICROSOFT}/word/2012/wordml`],
  xm: [`${MICROSOFT}/excel/2006/main`],
};

const PREFIXES = new Map(
  Object.entries(NAMESPACES).flatMap(([prefix, uris]) => uris.map((uri) => [uri, prefix] as const)),
);

/** The namespaces in force at an element. It gives names our own prefixes, whichever the file chose. */
export class Scope {
  readonly #uris: Map<string, string>;
  readonly #outer: Scope | undefined;
  readonly #names = new Map<string, string>();

  constructor(uris = new Map<string, string>(), outer?: Scope) {
    this.#uris = uris;
    this.#outer = outer;
  }

  within(attributes: Record<string, string>): Scope {
    let uris: Map<string, string> | undefined;
    for (const name in attributes) {
      if (!isDeclaration(name)) continue;
      uris ??= new Map();
      uris.set(name.slice("xmlns:".length), attributes[name] ?? "");
    }
    return uris ? new Scope(uris, this) : this;
  }

  /** `w:p` for a namespace listed above, and `:local` for any other. */
  nameOf(written: string): string {
    let name = this.#names.get(written);
    if (name === undefined) {
      const colon = written.indexOf(":");
      const uri = this.#uriOf(written.slice(0, Math.max(colon, 0)));
      name = `${PREFIXES.get(uri) ?? ""}:${written.slice(colon + 1)}`;
      this.#names.set(written, name);
    }
    return name;
  }

  #uriOf(prefix: string): string {
    return this.#uris.get(prefix) ?? (this.#outer ? this.#outer.#uriOf(prefix) : "");
  }
}

export function isDeclaration(attributeName: string): boolean {
  return attributeName === "xmlns" || attributeName.startsWith("xmlns:");
}
