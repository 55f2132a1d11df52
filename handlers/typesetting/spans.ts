export interface Style {
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  code?: boolean;
  link?: string;
}

export interface Span {
  text: string;
  style: Style;
}

export const textOf = (spans: Span[]) => spans.map(({ text }) => text).join("");
