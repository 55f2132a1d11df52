import { testCatalog } from "../support/conformance.ts";

testCatalog(({ kind }) => kind === "stray fields");
