export type { DataScope, ViewModel, ViewModelSource } from "./registries.ts";
export { LISTED, label, type Report, share, totalOf } from "./scopes/report.ts";
export { exactSum } from "./scopes/sums.ts";
