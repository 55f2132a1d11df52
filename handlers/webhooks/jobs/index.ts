import { activeEndpoints, endSealedSecrets } from "./after-restore.ts";
import { fanOut } from "./fan-out.ts";
import { deliver, retry } from "./line.ts";

export const jobs = [deliver, retry];
export const subscribers = [fanOut];
export const afterRestore = [activeEndpoints, endSealedSecrets];
