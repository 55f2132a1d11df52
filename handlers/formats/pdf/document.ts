import { storableText } from "svc/internal/text";
import { ToolError } from "svc/workers";
import { annotationTextOf, fieldTextOf, widgetBoxesOf } from "./annotations.ts";
import type { Box } from "./geometry.ts";
import { PdfPage } from "./page.ts";
import { discardPdfium, loadPdfium, type Pdfium } from "./pdfium.ts";
import { encodePng } from "./png.ts";

const WRONG_PASSWORD = 4;
const UNKNOWN_SECURITY_HANDLER = 5;
const XFA_KINDS: Record<number, "dynamic" | "static"> = { 2: "dynamic", 3: "static" };

export function damagedPdf(cause?: unknown): ToolError {
  const message = "This PDF is damaged. Save it again from its source, and upload that.";
  return Object.assign(new ToolError("UNSUPPORTED_DOCUMENT", message), { cause });
}

/** Viewers allow a kilobyte of anything before the header. A zip archive may have a PDF as its first entry. */
export function startsAsPdf(bytes: Uint8Array): boolean {
  const start = Buffer.from(bytes.subarray(0, 1029)).toString("latin1");
  return start.includes("%PDF-") && !start.startsWith("PK\x03\x04");
}

/** An open PDF. Pages are counted from 1. */
export class Pdf {
  readonly #pdfium: Pdfium;
  readonly #handle: number;
  #form?: { info: number; handle: number };

  constructor(pdfium: Pdfium, handle: number) {
    this.#pdfium = pdfium;
    this.#handle = handle;
  }

  get pageCount(): number {
    return this.#pdfium.api.FPDF_GetPageCount(this.#handle);
  }

  /** True of a file that is encrypted but opens without a password. */
  get isEncrypted(): boolean {
    return this.#pdfium.api.EPDF_IsEncrypted(this.#handle);
  }

  get hasForm(): boolean {
    return this.#pdfium.api.FPDF_GetFormType(this.#handle) !== 0;
  }

  /** A static XFA form also has ordinary pages and fields. A dynamic one has only a placeholder page. */
  get xfa(): "dynamic" | "static" | undefined {
    return XFA_KINDS[this.#pdfium.api.FPDF_GetFormType(this.#handle)];
  }

  withPage<Value>(pageNumber: number, use: (page: PdfPage) => Value): Value {
    const handle = this.#pdfium.api.FPDF_LoadPage(this.#handle, pageNumber - 1);
    if (!handle) throw damagedPdf();
    try {
      return use(new PdfPage(this.#pdfium, handle));
    } finally {
      this.#pdfium.api.FPDF_ClosePage(handle);
    }
  }

  /** With `annotations`, the values of the page's form fields and the text of its comments follow its own text. */
  textOf(pageNumber: number, { annotations = false } = {}): string {
    return this.withPage(pageNumber, (page) => {
      if (!annotations) return storableText(page.text());
      const values = fieldTextOf(this.#pdfium, page, () => this.#formHandle());
      const parts = [page.text(), ...new Set([...values, ...annotationTextOf(this.#pdfium, page)])];
      return storableText(parts.filter(Boolean).join("\n"));
    });
  }

  /** Where form fields show on the page. */
  widgetBoxesOn(page: PdfPage): Box[] {
    return widgetBoxesOf(this.#pdfium, page);
  }

  /** A page that would take more than `maxPixels` is drawn at a lower resolution. */
  renderPng(pageNumber: number, { dpi = 200, maxPixels = 16e6 } = {}): Uint8Array {
    return this.withPage(pageNumber, (page) => encodePng(page.render(page.sizeAt(dpi, maxPixels))));
  }

  /** The file written anew and unencrypted, without earlier revisions or objects that nothing refers to. */
  rewritten(): Uint8Array {
    const { api } = this.#pdfium;
    if (this.isEncrypted) api.EPDF_RemoveEncryption(this.#handle);
    const writer = api.PDFiumExt_OpenFileWriter();
    try {
      if (!api.PDFiumExt_SaveAsCopy(this.#handle, writer)) throw damagedPdf();
      const size = api.PDFiumExt_GetFileWriterSize(writer);
      return this.#pdfium.bytes(size, (address) => api.PDFiumExt_GetFileWriterData(writer, address, size));
    } finally {
      api.PDFiumExt_CloseFileWriter(writer);
    }
  }

  #formHandle(): number {
    if (!this.#form) {
      const info = this.#pdfium.api.PDFiumExt_OpenFormFillInfo();
      this.#form = { info, handle: this.#pdfium.api.PDFiumExt_InitFormFillEnvironment(this.#handle, info) };
    }
    return this.#form.handle;
  }

  close(): void {
    const { api } = this.#pdfium;
    if (this.#form) {
      api.PDFiumExt_ExitFormFillEnvironment(this.#form.handle);
      api.PDFiumExt_CloseFormFillInfo(this.#form.info);
    }
    api.FPDF_CloseDocument(this.#handle);
  }
}

function open(pdfium: Pdfium, address: number, size: number): Pdf {
  const handle = pdfium.api.FPDF_LoadMemDocument(address, size, "");
  if (handle) return new Pdf(pdfium, handle);
  if (![WRONG_PASSWORD, UNKNOWN_SECURITY_HANDLER].includes(pdfium.api.FPDF_GetLastError()))
    throw damagedPdf();
  throw new ToolError(
    "UNSUPPORTED_DOCUMENT",
    "This PDF is encrypted, and needs a password. Upload a copy without one.",
  );
}

/** Opens a PDF for the length of `use`. One that is damaged or needs a password ends in `UNSUPPORTED_DOCUMENT`. */
export async function withPdf<Value>(
  bytes: Uint8Array,
  use: (pdf: Pdf) => Value | Promise<Value>,
): Promise<Value> {
  if (!startsAsPdf(bytes))
    throw new ToolError("UNSUPPORTED_DOCUMENT", "The file has the wrong format: it is not a PDF.");
  const pdfium = await loadPdfium();
  const address = pdfium.allocate(bytes.length);
  pdfium.heap.set(bytes, address);
  let pdf: Pdf | undefined;
  try {
    pdf = open(pdfium, address, bytes.length);
    return await use(pdf);
  } catch (error) {
    // A trap is a RuntimeError, and an overflow of the stack is a RangeError.
    if (!(error instanceof Error && ["RuntimeError", "RangeError"].includes(error.name))) throw error;
    discardPdfium(pdfium);
    throw damagedPdf(error);
  } finally {
    if (!pdfium.hasCrashed) {
      pdf?.close();
      pdfium.free(address);
    }
  }
}
