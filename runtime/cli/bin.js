#!/usr/bin/env node
import { register } from "tsx/esm/api";

// The source runs as it is, and so do a project's handlers. No tsconfig is read, so the working folder changes nothing.
register({ tsconfig: false });
const { main } = await import("./main.ts");
await main(process.argv);
