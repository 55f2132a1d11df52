export { histories } from "../history.ts";
