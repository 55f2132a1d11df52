// What the formats have in common, so that one document looks alike in all of them.

/** Colours, as hexadecimal RGB. */
export const INK = { text: "1F2328", muted: "59636E", link: "0A58CA", rule: "C8CFD6", shade: "F1F3F5" };

/** In points, by level. */
export const HEADING_SIZES = [20, 16, 13, 12, 11, 10];

/** By depth, and then again. */
export const BULLETS = ["•", "◦", "▪"];
