import type { Part } from "./part.ts";
import { childrenOf } from "./xml.ts";

export interface NumberFormat {
  code: string;
  isDate: boolean;
}

export const GENERAL: NumberFormat = { code: "General", isDate: false };

const BUILT_IN: Record<number, string> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: "mm-dd-yy",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: "m/d/yy h:mm",
  37: "#,##0 ;(#,##0)",
  38: "#,##0 ;[Red](#,##0)",
  39: "#,##0.00;(#,##0.00)",
  40: "#,##0.00;[Red](#,##0.00)",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mmss.0",
  48: "##0.0E+0",
  49: "@",
};

/** East Asian and Thai editions have built-in dates of their own, whose codes vary with the language. */
const isLocalDate = (id: number) =>
  (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);

/** Elapsed time, as in `[h]:mm`, is an amount and no date. */
function isDateCode(code: string): boolean {
  const bare = code.replace(/"[^"]*"|[\\_*]./g, "");
  return !/\[(h+|m+|s+)\]/i.test(bare) && /[dmyhs]/i.test(bare.replace(/\[[^[\]]*\]/g, ""));
}

/** The number format of each cell style, by the style's index. */
export function numberFormatsIn(styles: Part | undefined): NumberFormat[] {
  const lists = [...(styles?.elements("x:numFmts", "x:cellXfs") ?? [])];
  const custom = new Map(
    lists
      .flatMap((list) => childrenOf(list, "x:numFmt"))
      .map(({ attributes }) => [Number(attributes.numFmtId), attributes.formatCode]),
  );
  return lists
    .flatMap((list) => childrenOf(list, "x:xf"))
    .map(({ attributes }) => {
      const id = Number(attributes.numFmtId);
      const code = custom.get(id) ?? BUILT_IN[id] ?? (isLocalDate(id) ? "yyyy-mm-dd" : GENERAL.code);
      return { code, isDate: isDateCode(code) };
    });
}
