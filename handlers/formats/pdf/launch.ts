import type { PDFObject } from "@cantoo/pdf-lib";
import { ToolError } from "svc/workers";
import { withPdf } from "./document.ts";

/**
 * Whether a PDF holds an action that starts a program. It never refuses a file: one that is damaged or needs a
 * password is searched as far as it can be read. Encryption hides only what is inside object streams.
 */
export async function hasLaunchAction(bytes: Uint8Array): Promise<boolean> {
  // PDFium follows the cross-references and decrypts, as a viewer does. Its copy has what a viewer would find.
  const copy = await withPdf(bytes, (pdf) => pdf.rewritten()).catch((error: unknown) => {
    if (error instanceof ToolError && error.code === "UNSUPPORTED_DOCUMENT") return bytes;
    throw error;
  });
  const { PDFArray, PDFDict, PDFName, PDFParser, PDFStream } = await import("@cantoo/pdf-lib");

  class LenientParser extends PDFParser {
    async readWhatThereIs() {
      return this.parseDocument().catch(() => this.context);
    }
  }
  const context = await new LenientParser(copy).readWhatThereIs();
  const pending: PDFObject[] = context.enumerateIndirectObjects().map(([, object]) => object);
  for (const object of pending) {
    if (object instanceof PDFStream) pending.push(object.dict);
    else if (object instanceof PDFArray) for (const item of object.asArray()) pending.push(item);
    else if (object instanceof PDFDict) {
      const kind = object.lookup(PDFName.of("S"));
      if (kind === PDFName.of("Launch") && !isStructureElement(object.keys().map(String))) return true;
      for (const value of object.values()) pending.push(value);
    }
  }
  return false;
}

/** A tagged PDF names paragraph styles under the same key. They have a parent, and no program to start. */
function isStructureElement(keys: string[]): boolean {
  return keys.includes("/P") && !["/F", "/Win", "/Mac", "/Unix"].some((key) => keys.includes(key));
}
