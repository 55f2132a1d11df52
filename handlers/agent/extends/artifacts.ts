import type { SessionFinder } from "../../artifacts/index.ts";
import { visibleSession } from "../access.ts";

export const sessionFinders: SessionFinder[] = [visibleSession];
