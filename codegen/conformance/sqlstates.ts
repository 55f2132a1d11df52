/** The log has only the code of a database's error, since its message may quote a user's values. */
const MEANINGS: Record<string, string> = {
  "22001": "A text is too long for its column. Give the field a `maxLength`.",
  "22003": "A number is out of its column's range. Give the field a `minimum` and a `maximum`.",
  "22007": "A text is no date or time. Give the field a `format`.",
  "22008": "A date or time is out of range.",
  "22012": "A query divided by zero.",
  "22P02":
    "A value does not fit its column's type, such as text that is no UUID. Give the field a `format` or an `enum`.",
  "23502": "A required column was left null.",
  "23503":
    "A foreign key is broken. Look the other row up first, or name the constraint in `conflicts` of `rowsOf`.",
  "23505": "A unique value is taken. Name the constraint in `conflicts` of `rowsOf`.",
  "23514": "A check is broken. Narrow the field's schema, or name the constraint in `conflicts` of `rowsOf`.",
  "25006": "It wrote where it may only read: in a read, `prepare` or `describe`.",
  "25P02": "A query ran after another had failed in the same transaction.",
};

/** Adds what a SQLSTATE means to the line of a stack that names it. */
export const explained = (stack: string | undefined) =>
  stack?.replace(/SQLSTATE (\w{5}).*/, (line, code) =>
    MEANINGS[code] ? `${line}. ${MEANINGS[code]}` : line,
  );
