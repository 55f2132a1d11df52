import type { PDFObject } from "@cantoo/pdf-lib";
import { PDFName } from "@cantoo/pdf-lib";
import type { Operation } from "../content.ts";
import { asNumber, at } from "../objects.ts";

/** The marked content that is open in a stream. Its properties can repeat what it draws, as /ActualText and /Alt do. */
export class Marks {
  readonly #open: { position: number; bare: string; id?: number }[] = [];

  /** `position` is the operation's place in the output. */
  open({ operands: [tag, properties], source }: Operation, position: number, resources: PDFObject): void {
    const given =
      properties instanceof Map
        ? properties.get("/MCID")
        : asNumber(at(resources, "Properties", String(properties).slice(1), "MCID"));
    const id = typeof given === "number" ? given : undefined;
    const name = PDFName.of(String(tag).slice(1));
    const bare = id === undefined ? `${name} BMC` : `${name} <</MCID ${id}>> BDC`;
    this.#open.push({ position, id, bare: tag === "/OC" && typeof properties === "string" ? source : bare });
  }

  close(): void {
    this.#open.pop();
  }

  /** Takes the properties off every open mark, and notes the ids by which the structure tree knows them. */
  strip(output: string[], ids: Set<number>): void {
    for (const { position, bare, id } of this.#open) {
      output[position] = bare;
      if (id !== undefined) ids.add(id);
    }
  }
}
