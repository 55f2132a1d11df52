import { memberPages } from "./members.ts";

export const pages = [...memberPages];
