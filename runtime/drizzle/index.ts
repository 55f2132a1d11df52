// `svc/drizzle`: a project's queries must use the very copy of Drizzle that the runtime does.
export * from "drizzle-orm";
