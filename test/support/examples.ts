import { exampleInput } from "../../codegen/conformance/example-input.ts";
import { catalog } from "./projects.ts";
import { sampleFile } from "./samples.ts";

/** The example's input, with each `from` field filled as `caller`. */
export const inputOf = (example, caller, results, tools = catalog.tools) =>
  exampleInput({ catalog: { tools }, readUpload: sampleFile }, example, caller, results);
