export { damagedPdf, type Pdf, startsAsPdf, withPdf } from "./document.ts";
export type { Box, Matrix, Point } from "./geometry.ts";
export * as geometry from "./geometry.ts";
export { hasLaunchAction } from "./launch.ts";
export type { Bitmap, Glyph, PdfPage } from "./page.ts";
