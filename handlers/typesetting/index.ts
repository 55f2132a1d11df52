export { inVisualOrder, levelsOf, RIGHT_TO_LEFT, startsFromRight } from "./directions.ts";
export { EmbeddedFace, unicodeMapOf } from "./embedded-face.ts";
export { type Face, Faces } from "./faces.ts";
export { breaksIn, extentOf, LEADING, type Line, linesOf } from "./lines.ts";
export { clustersOf, PLACEHOLDER, type Shaped, Shaper } from "./shaper.ts";
export type { Span, Style } from "./spans.ts";
