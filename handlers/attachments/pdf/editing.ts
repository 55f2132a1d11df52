import {
  ParseSpeeds,
  type PDFContext,
  type PDFDict,
  PDFDocument,
  PDFName,
  PDFRawStream,
  PDFWriter,
} from "@cantoo/pdf-lib";
import { counted } from "svc/internal/text";
import { ToolError } from "svc/workers";
import { type Box, damagedPdf, type Pdf, type PdfPage, withPdf } from "../../formats/index.ts";
import { fieldsOf, isSigned } from "./fields.ts";
import { asName, at, decoded, drop, put } from "./objects.ts";

export const MOST_PAGES = 2000;

/** A box on a page, in points from the top-left corner as displayed. */
export interface Place extends Box {
  page: number;
}

export const unsupported = (message: string) => new ToolError("UNSUPPORTED_DOCUMENT", message);

function checkPageCount(pdf: Pdf): void {
  if (pdf.pageCount === 0) throw damagedPdf();
  if (pdf.pageCount > MOST_PAGES)
    throw new ToolError(
      "PAYLOAD_TOO_LARGE",
      `This PDF has ${pdf.pageCount} pages, and the limit is ${MOST_PAGES}. Split it.`,
    );
}

export function checkPageNumber(pdf: Pdf, page: number, field: string): void {
  if (page < 1 || page > pdf.pageCount)
    throw new ToolError(
      "INVALID_FIELD",
      `${field} is ${page}, but the PDF has ${counted(pdf.pageCount, "page")}.`,
    );
}

export function offPage(page: PdfPage, field: string): ToolError {
  const size = `${+page.width.toFixed(2)} by ${+page.height.toFixed(2)}`;
  return new ToolError(
    "INVALID_FIELD",
    `The box of ${field} does not lie on its page, which is ${size} points. Measure from the top-left corner.`,
  );
}

export const boundsOf = ({ width, height }: PdfPage): Box => ({ x: 0, y: 0, width, height });

/** PDFium writes compressed XMP without naming its filter, which leaves it unreadable. Plain XMP it keeps intact. */
function unpackMetadata(context: PDFContext): void {
  for (const [ref, object] of context.enumerateIndirectObjects()) {
    if (
      !(object instanceof PDFRawStream) ||
      asName(at(object, "Type")) !== "Metadata" ||
      at(object, "Filter")
    )
      continue;
    const packed = PDFRawStream.of(object.dict.clone(), object.contents);
    put(packed.dict, "Filter", PDFName.of("FlateDecode"));
    const xml = decoded(packed);
    if (xml?.length) context.assign(ref, PDFRawStream.of(object.dict, xml));
  }
}

/** pdf-lib's view of a file that PDFium wrote. On other files the two may disagree about which objects count. */
export class Draft {
  readonly document: PDFDocument;
  readonly pages: PDFDict[];

  private constructor(document: PDFDocument) {
    this.document = document;
    this.pages = document.getPages().map(({ node }) => node);
  }

  static async of(pdf: Pdf): Promise<Draft> {
    const options = { updateMetadata: false, parseSpeed: ParseSpeeds.Fastest };
    const draft = new Draft(await PDFDocument.load(pdf.rewritten(), options));
    if (new Set(draft.pages).size !== pdf.pageCount || draft.pages.length !== pdf.pageCount)
      throw damagedPdf();
    unpackMetadata(draft.document.context);
    // Reader's usage rights are a signature of the bytes, and it complains of any that no longer match.
    drop(at(draft.document.catalog, "Perms"), "UR", "UR3");
    return draft;
  }

  get isSigned(): boolean {
    return (
      [...fieldsOf(this).values()].some(isSigned) ||
      at(this.document.catalog, "Perms", "DocMDP") !== undefined
    );
  }

  page(number: number): PDFDict {
    return this.pages[number - 1] as PDFDict;
  }

  /** PDFium writes last, which leaves out every object that is no longer referred to. */
  async save(): Promise<Uint8Array> {
    await this.document.flush();
    const bytes = await PDFWriter.forContext(this.document.context, Infinity).serializeToBuffer();
    return withPdf(bytes, (pdf) => pdf.rewritten());
  }
}

/** Opens a PDF within the page limit. Whatever a damaged one makes a parser throw ends as a refusal. */
export function withDocument<Value>(bytes: Uint8Array, use: (pdf: Pdf) => Promise<Value>): Promise<Value> {
  return withPdf(bytes, (pdf) => {
    checkPageCount(pdf);
    return use(pdf);
  }).catch((error: unknown) => {
    throw error instanceof ToolError ? error : damagedPdf(error);
  });
}

export function withUnencrypted<Value>(bytes: Uint8Array, use: (pdf: Pdf) => Promise<Value>): Promise<Value> {
  return withDocument(bytes, (pdf) => {
    if (pdf.isEncrypted)
      throw unsupported("This PDF is encrypted, so it cannot be changed. Upload a copy without encryption.");
    return use(pdf);
  });
}

export const xfaRefusal = () =>
  unsupported(
    "This PDF is an XFA form, which viewers draw from data of its own. Print it to a plain PDF first.",
  );

export function withDraft<Value>(bytes: Uint8Array, use: (draft: Draft, pdf: Pdf) => Promise<Value>) {
  return withUnencrypted(bytes, async (pdf) => {
    if (pdf.xfa) throw xfaRefusal();
    const draft = await Draft.of(pdf);
    if (draft.isSigned)
      throw unsupported("This PDF is signed, and a change would break its signature. Use an unsigned copy.");
    return use(draft, pdf);
  });
}
