import { isRecord } from "../../../runtime/contract/schema.ts";
import { Failure } from "../../../runtime/errors/failure.ts";
import { decodeText } from "../../../runtime/text/decode.ts";
import { type FieldPath, fieldName, quoted } from "../../../runtime/text/phrases.ts";
import { locationIn } from "../../diagnostics/report.ts";

export type Json = Record<string, unknown>;

/** A parsed OpenAPI document, or a `contract.json`. Nothing below its top level has been checked yet. */
export interface Document {
  /** What messages call it. */
  label: string;
  json: Json;
}

export function notAContract(label: string, problem: string): Failure {
  const remedy = "Use a generated/openapi.json, or a copy of /v1/openapi.json.";
  return new Failure(`${label} is not an svc contract: ${problem}. ${remedy}`, 2);
}

export function parseDocument(bytes: Uint8Array, label: string): Document {
  const text = decodeText(bytes);
  if (text === undefined) throw notAContract(label, "it is not text in UTF-8 or UTF-16");
  if (text.trim() === "") throw notAContract(label, "it is empty");
  const json = parseJson(text, label);
  if (!isRecord(json) || !/^3\.1(\.|$)/.test(String(json.openapi))) {
    throw notAContract(label, "it is not an OpenAPI 3.1 document");
  }
  return { label, json };
}

export function parseJson(text: string, label: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser gives either a position, or an excerpt.
    const { message } = error as Error;
    const position = /at position (\d+)/.exec(message)?.[1];
    const place = position === undefined ? undefined : locationIn(label, text, Number(position));
    const cause = place
      ? `line ${place.line}, column ${place.column}`
      : message.replace(/ is not valid JSON$/, "").replace(/[\s\p{Cc}]+/gu, " ");
    throw notAContract(label, `it is not JSON (${cause})`);
  }
}

/** A place in a document. Its accessors refuse a value of the wrong form, and say where it is. */
export class Place {
  readonly document: Document;
  readonly value: unknown;
  readonly path: FieldPath;

  constructor(document: Document, path: FieldPath = [], value?: unknown) {
    this.document = document;
    this.path = path;
    this.value = path.length === 0 ? document.json : value;
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  refuse(problem: string): never {
    throw notAContract(this.document.label, `${fieldName(this.path)} ${problem}`);
  }

  at(...keys: string[]): Place {
    return keys.reduce<Place>((place, key) => {
      const record = place.record;
      return new Place(
        this.document,
        [...place.path, key],
        Object.hasOwn(record, key) ? record[key] : undefined,
      );
    }, this);
  }

  get record(): Json {
    if (!this.exists) return {};
    return isRecord(this.value) ? this.value : this.refuse("is not an object");
  }

  get members(): [name: string, place: Place][] {
    return Object.keys(this.record).map((name) => [name, this.at(name)]);
  }

  get items(): Place[] {
    if (!this.exists) return [];
    if (!Array.isArray(this.value)) this.refuse("is not a list");
    return this.value.map((item, index) => new Place(this.document, [...this.path, index], item));
  }

  get text(): string {
    return typeof this.value === "string"
      ? this.value
      : this.refuse(this.exists ? "is not text" : "is missing");
  }

  get optionalText(): string | undefined {
    return this.exists ? this.text : undefined;
  }

  oneOf<Name extends string>(names: readonly Name[]): Name {
    const text = this.text;
    return (
      names.find((name) => name === text) ?? this.refuse(`is ${quoted(text)}, not one of ${names.join(", ")}`)
    );
  }

  /** What a `$ref` here leads to, or else this place. */
  get followed(): Place {
    const seen = new Set<string>();
    let place: Place = this;
    while (place.at("$ref").exists) {
      const reference = place.at("$ref");
      if (seen.has(reference.text)) reference.refuse("leads back to itself");
      seen.add(reference.text);
      const [start, ...keys] = reference.text.split("/");
      place = new Place(this.document).at(
        ...keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")),
      );
      if (start !== "#" || !place.exists)
        reference.refuse(`names ${quoted(reference.text)}, which is not in it`);
    }
    return place;
  }
}
