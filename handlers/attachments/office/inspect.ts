import { headOf, storableText } from "svc/internal/text";
import { type OfficeFormat, OfficePackage } from "../../formats/index.ts";
import { DECIMAL, startsOf } from "./matcher.ts";
import { type OfficeText, textsOf } from "./texts.ts";

const MOST_TEXTS = 2000;
const MOST_CHARACTERS = 200_000;

export interface OfficeInspection {
  format: OfficeFormat;
  is_signed: boolean;
  /** With `find`, only those that hold it, each with the `occurrence` that names its first match in an edit. */
  texts: (OfficeText & { occurrence?: number })[];
  /** With `find`: how many matches an edit would count in the whole file. */
  matches?: number;
  /** Whether texts were left out, or the last one was cut. */
  truncated: boolean;
}

export function inspection(bytes: Uint8Array, find?: string): OfficeInspection {
  const office = new OfficePackage(bytes);
  const texts: OfficeInspection["texts"] = [];
  let room = MOST_CHARACTERS;
  let matches = 0;
  let truncated = false;
  for (const { isRepeat, ...found } of textsOf(office)) {
    const count = find ? matchesIn(found, find) : 0;
    if (find && count === 0 && !found.text.includes(find)) continue;
    const isCounted = count > 0 && !isRepeat;
    const isFull = texts.length === MOST_TEXTS || room <= 0;
    if (!isFull) {
      const text = storableText(headOf(found.text, room));
      const sheet = found.sheet === undefined ? {} : { sheet: storableText(found.sheet) };
      texts.push({
        ...found,
        ...sheet,
        text,
        part: storableText(found.part),
        ...(isCounted && { occurrence: matches + 1 }),
      });
      room -= found.text.length;
    }
    if (isCounted) matches += count;
    truncated = isFull || room < 0;
    if (truncated && !find) break;
  }
  return {
    format: office.kind.format,
    is_signed: office.isSigned,
    texts,
    ...(find && { matches }),
    truncated,
  };
}

function matchesIn({ text, kind = "text" }: OfficeText, find: string): number {
  if (kind === "text") return startsOf(find, text).length;
  if (kind === "date") return Number(text === find);
  return Number(kind === "number" && DECIMAL.test(find) && Number(find) === Number(text));
}
