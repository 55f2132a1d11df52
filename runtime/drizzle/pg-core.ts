// `svc/drizzle/pg-core`: Drizzle's columns and constraints, for a project's tables.
export * from "drizzle-orm/pg-core";
