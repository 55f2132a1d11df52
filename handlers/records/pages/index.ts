export { storedKinds } from "./kinds.ts";
export { pages } from "./type-form.ts";
export const stylesheet = new URL("pages.css", import.meta.url);
