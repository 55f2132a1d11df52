export { looksLikeFormula } from "./formulas.ts";
export * from "./ooxml/index.ts";
export * from "./pdf/index.ts";
export * from "./zip/index.ts";
