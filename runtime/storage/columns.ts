import { bigint, customType } from "drizzle-orm/pg-core";

/** A moment, as a UTC ISO-8601 string. Milliseconds are all that both databases and JavaScript keep. */
export const instant = customType<{ data: string; driverData: string }>({
  dataType: () => "timestamp(3) with time zone",
  toDriver: (time) => new Date(time).toISOString(),
});

export const jsonb = customType<{ data: unknown; driverData: string }>({
  dataType: () => "jsonb",
  toDriver: (value) => JSON.stringify(value),
});

/** Any JSON value. Drizzle's own `jsonb` reads the string "123" back as a number. */
export const json = <Value = Record<string, unknown>>() => jsonb().$type<Value>();

export const bytes = customType<{ data: Buffer }>({ dataType: () => "bytea" });

/** An amount in a currency's minor unit. */
export const cents = () => bigint({ mode: "number" });
