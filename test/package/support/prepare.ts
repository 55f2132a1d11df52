// Fills the folder that TEST_PACKAGES names ahead of the package tests, so that CI can do it beside another suite.
import { prepareInstalls } from "./installs.ts";

await prepareInstalls(process.env.TEST_PACKAGES);
