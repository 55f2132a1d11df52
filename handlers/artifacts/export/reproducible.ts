import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

const RANDOM_ID = /(?<=<(?:w:hyperlink|Relationship) [^<>]*\b(?:r:id|Id)=")rId[\w-]{21}(?=")/g;
const TIMESTAMP = /(?<=<dcterms:(?:created|modified)[^<>]*>)[^<]+/g;

/** An Office file without the clock and the random ids of the library that wrote it, so that a rebuild can be compared. */
export function reproducible(file: Uint8Array, date: Date): Uint8Array {
  const ids = new Map<string, string>();
  const numbered = (id: string) => {
    if (!ids.has(id)) ids.set(id, `rIdLink${ids.size}`);
    return ids.get(id) ?? id;
  };
  const parts = Object.entries(unzipSync(file))
    .filter(([name]) => !name.endsWith("/"))
    // The content types come first, where programs that sniff a file look for them.
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, bytes]): [string, Uint8Array] => {
      if (name === "docProps/core.xml")
        return [name, strToU8(strFromU8(bytes).replace(TIMESTAMP, `${date.toISOString().slice(0, 19)}Z`))];
      if (name.includes("document.xml"))
        return [name, strToU8(strFromU8(bytes).replace(RANDOM_ID, numbered))];
      return [name, bytes];
    });
  // A zip archive holds local times.
  return zipSync(Object.fromEntries(parts), { mtime: new Date(2000, 0, 1) });
}
