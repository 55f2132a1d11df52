import { attributeOf, type Part, type XmlElement } from "../../../formats/index.ts";
import type { Editor } from "../editor.ts";
import { escapedText, KEEP_SPACES, refilled } from "../markup.ts";
import type { Change } from "../matcher.ts";
import { BARRIER, changedText, joined, splitOverRuns } from "../runs.ts";
import type { DocumentData } from "./document-data.ts";

/** A field's type, and its first argument unless that is a switch. */
const INSTRUCTION = /^\s*(\w+)(?:\s+(?:"((?:\\.|[^"\\])*)"|([^\s"\\]\S*)))?/d;

interface Piece {
  text: string;
  /** Undefined for a field within the instruction. */
  element?: XmlElement;
}

/** Gives a function to show one part's elements to, in order. It edits the address or the property that a field names. */
export function fieldFollower(editor: Editor, data: DocumentData, part: Part): (element: XmlElement) => void {
  /** The instruction of each open field. Word divides one over runs as it does any text. */
  const open: Piece[][] = [];

  function follow(instruction: string): Change[] {
    const match = INSTRUCTION.exec(instruction);
    const [type, argument] = [match?.[1]?.toUpperCase() ?? "", match?.[2] ?? match?.[3] ?? ""];
    if (type !== "HYPERLINK") {
      data.followInProperty(type === "DOCPROPERTY" ? argument : type, type === "DOCPROPERTY");
      return [];
    }
    const address = argument.includes(BARRIER) ? undefined : editor.addresses.rewrite(argument);
    if (!address?.changes[0]) return [];
    const [start = 0, end = 0] = match?.indices?.[2] ?? match?.indices?.[3] ?? [];
    editor.record("link", part, address.changes);
    return [{ ...address.changes[0], start, end, text: address.text }];
  }

  function followInPieces(pieces: Piece[]): void {
    for (const [{ element }, segments] of splitOverRuns(pieces, follow(joined(pieces))))
      if (element)
        editor.revision.replace(part, element, refilled(element, escapedText(joined(segments)), KEEP_SPACES));
  }

  function instr(instruction: string) {
    const changes = follow(instruction);
    // They are recorded already.
    return changes.length > 0 ? { text: changedText(instruction, changes), changes: [] } : undefined;
  }

  return (element) => {
    const stage = element.name === "w:fldChar" && attributeOf(element, "w:fldCharType");
    if (element.name === "w:instrText") open.at(-1)?.push({ text: element.text, element });
    else if (element.name === "w:fldSimple") editor.followInAttributes("link", part, element, { instr });
    else if (stage === "end") followInPieces(open.pop() ?? []);
    else if (stage === "begin") {
      open.at(-1)?.push({ text: BARRIER });
      open.push([]);
    }
  };
}
