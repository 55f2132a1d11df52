import { testCatalog } from "../support/conformance.ts";

// No example can make an undo, since that takes an approval. test/runtime/history/undo.test.ts tries another workspace's.
testCatalog(({ kind, title }) => kind === "isolation" && !title.endsWith("another workspace's undo_id"));
