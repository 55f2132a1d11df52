export function formatMoney(cents: number, currency: string): string {
  const format = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "code" });
  return format.format(`${cents}e-${format.resolvedOptions().maximumFractionDigits}` as `${number}`);
}
