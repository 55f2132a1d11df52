import { testCatalog } from "../support/conformance.ts";

// The tests of their own modules approve the outward cards, against stand-ins.
testCatalog(({ kind }, { shape }) => kind === "examples" || (kind === "cards" && shape !== "outward"));
