export { looksLikeFormula } from "./formulas.ts";
export * from "./ooxml/index.ts";
export * from "./pdf/index.ts";
export { textOfBytes } from "./plain-text.ts";
export * from "./zip/index.ts";
