import { inPlainWords } from "../../artifacts/index.ts";
import { fillPage } from "./fill.ts";

export const pages = [inPlainWords(fillPage)];
