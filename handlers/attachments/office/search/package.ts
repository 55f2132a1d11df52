import { ToolError } from "svc/workers";
import { Part, unzipped, type ZipEntry, zipEntries } from "../../../formats/index.ts";
import type { Edit } from "../edits.ts";
import { type PlaceKind, Places, shownName } from "../places.ts";
import type { Saved } from "../revision.ts";
import { addressText, Finder } from "./finder.ts";
import { searchPart } from "./part.ts";

const MOST_UNREAD = 100;
/** For all embedded packages together, however deep. */
const EMBEDDED_LIMITS = { entries: 10_000, bytes: 64 * 2 ** 20 };
const DEEPEST = 4;

interface Output {
  filename: string;
  newTexts: string[];
  isRewritten: Saved["isRewritten"];
}

/** Where a package has the old text of these edits, and the parts that could be searched only as bytes. */
export function searchPackage(
  entries: ZipEntry[],
  edits: Edit[],
  output?: Output,
): { places: Places; unread: string[] } {
  const finder = new Finder(edits, output?.newTexts ?? []);
  const places = new Places();
  const unread = new Set<string>();
  const room = { ...EMBEDDED_LIMITS };

  /** `within` names the outer package's part that this entry is embedded in. */
  function searchEntry(entry: ZipEntry, depth: number, within?: string): void {
    const part = new Part(entry);
    const name = within ?? part.name;
    const add = (edit: Edit, kind: PlaceKind) => places.add(edit, within ? "embedded_file" : kind, name);
    for (const { edit } of finder.matchesIn(addressText(part.name), { isMarkup: true }))
      add(edit, "part_name");
    if (entry.size === 0) return;

    const found: [Edit, PlaceKind][] = [];
    const isRead = succeeds(() =>
      searchPart(part, {
        finder,
        isRewritten: (element) => !within && output?.isRewritten(part, element) === true,
        report: (edit, kind) => found.push([edit, kind]),
      }),
    );
    for (const [edit, kind] of found) add(edit, kind);
    if (isRead) return;

    const bytes = unzipped(entry);
    if (
      depth < DEEPEST &&
      bytes.toString("latin1", 0, 2) === "PK" &&
      succeeds(() => searchEmbedded(bytes, depth, name))
    )
      return;
    unread.add(shownName(name));
    for (const edit of finder.editsIn(bytes)) add(edit, "embedded_file");
  }

  function searchEmbedded(bytes: Buffer, depth: number, name: string): void {
    const inner = zipEntries(bytes, room);
    room.entries -= inner.length;
    room.bytes -= inner.reduce((sum, { size }) => sum + size, 0);
    for (const entry of inner) searchEntry(entry, depth + 1, name);
  }

  if (edits.length > 0) for (const entry of entries) searchEntry(entry, 0);
  const filename = output?.filename ?? "";
  for (const match of finder.matchesIn(filename, {})) places.add(match.edit, "filename");
  return { places, unread: [...unread].slice(0, MOST_UNREAD) };
}

/** False if what it reads is damaged, too large or of another format. */
function succeeds(read: () => void): boolean {
  try {
    read();
    return true;
  } catch (error) {
    if (error instanceof ToolError) return false;
    throw error;
  }
}
