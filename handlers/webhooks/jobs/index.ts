import { fanOut } from "./fan-out.ts";
import { deliver, retry } from "./line.ts";

export const jobs = [deliver, retry];
export const subscribers = [fanOut];
