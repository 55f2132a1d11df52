/** Whether a spreadsheet would run this text, if it were typed in. Some trim it first, or fold wide characters. */
export const looksLikeFormula = (text: string) => /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/.test(text);
