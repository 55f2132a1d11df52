/** A table's or a column's name, as SQL. */
export const quotedName = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** A text, as SQL. It is for what cannot be a parameter, such as a default or a trigger's argument. */
export const literal = (value: string) => `'${value.replaceAll("'", "''")}'`;
