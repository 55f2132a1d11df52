import { testCatalog } from "../support/conformance.ts";

// One fixture tool exists to fail.
testCatalog(({ kind }, { name }) => kind === "generated input" && name !== "lab_misbehave");
