import { aboutRowsOfOffModules } from "../off-modules.ts";

export const cardGuards = [aboutRowsOfOffModules];
