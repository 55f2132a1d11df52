export { writtenSpaces } from "./briefs.ts";
