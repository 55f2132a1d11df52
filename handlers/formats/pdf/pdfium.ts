import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { WrappedPdfiumModule } from "@embedpdf/pdfium";
import { ToolError } from "svc/workers";

const SCRATCH_BYTES = 64;

/** PDFium's C functions, and the ways in and out of its memory. */
export class Pdfium {
  readonly api: WrappedPdfiumModule;
  /** Room for a call's out-parameters. */
  readonly scratch: number;
  hasCrashed = false;

  constructor(api: WrappedPdfiumModule) {
    this.api = api;
    api.PDFiumExt_Init();
    this.scratch = this.allocate(SCRATCH_BYTES);
  }

  /** Do not keep it: it is replaced whenever the memory grows. */
  get heap(): Buffer {
    return Buffer.from((this.api.pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8.buffer);
  }

  allocate(size: number): number {
    const address = this.api.pdfium.wasmExports.malloc(Math.max(size, 1));
    if (!address) throw new ToolError("PAYLOAD_TOO_LARGE", "This PDF needs too much memory. Split it.");
    return address;
  }

  free(address: number): void {
    this.api.pdfium.wasmExports.free(address);
  }

  /** The out-parameter at this place in `scratch`. */
  float = (index: number): number => this.api.pdfium.getValue(this.scratch + 4 * index, "float");
  double = (index: number): number => this.api.pdfium.getValue(this.scratch + 8 * index, "double");

  bytes(size: number, write: (address: number) => unknown): Buffer {
    const address = this.allocate(size);
    write(address);
    const copy = Buffer.from(this.heap.subarray(address, address + size));
    this.free(address);
    return copy;
  }

  /** For the functions that answer the size of a UTF-16 string, and fill a buffer that is large enough. */
  text(read: (address: number, size: number) => number): string {
    const size = read(0, 0);
    return size > 2
      ? this.bytes(size, (address) => read(address, size)).toString("utf16le", 0, size - 2)
      : "";
  }
}

let loaded: Promise<Pdfium> | undefined;

export function loadPdfium(): Promise<Pdfium> {
  loaded ??= (async () => {
    const { init } = await import("@embedpdf/pdfium");
    const wasmBinary = await readFile(createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm"));
    return new Pdfium(await init({ wasmBinary }));
  })();
  return loaded;
}

/** After a crash inside WebAssembly its memory cannot be trusted, so the next file gets a new instance. */
export function discardPdfium(pdfium: Pdfium): void {
  if (!pdfium.hasCrashed) loaded = undefined;
  pdfium.hasCrashed = true;
}
