import type { AnyPage } from "../page.ts";

export const toolPages: AnyPage[] = [];
