export interface ColumnNeed {
  /** Enough to keep its words whole. */
  least: number;
  /** Enough to wrap nothing. */
  most: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Widths that add up to `total`. What is left after each column's least goes where text would wrap. */
function columnWidths(needs: ColumnNeed[], total: number): number[] {
  const capped = needs.map(({ least, most }) => ({ least, most: Math.max(least, Math.min(most, total)) }));
  const [least, most] = [sum(capped.map((need) => need.least)), sum(capped.map((need) => need.most))];
  if (most <= total) return capped.map((need) => (need.most * total) / most);
  if (least >= total) return capped.map((need) => (need.least * total) / least);
  return capped.map((need) => need.least + ((need.most - need.least) * (total - least)) / (most - least));
}

/** A table that is too wide for the page is cut into several, each with as many of the columns as fit. */
export function bandsOf(needs: ColumnNeed[], total: number): { column: number; width: number }[][] {
  const bands: (ColumnNeed & { column: number })[][] = [];
  for (const [column, need] of needs.entries()) {
    const last = bands.at(-1);
    if (last && sum(last.map(({ least }) => least)) + need.least <= total) last.push({ ...need, column });
    else bands.push([{ ...need, column }]);
  }
  return bands.map((band) => {
    const widths = columnWidths(band, total);
    return band.map(({ column }, index) => ({ column, width: widths[index] ?? 0 }));
  });
}
