import type { FormField } from "../../../generated/types.ts";
import { checkField } from "../content/payload.ts";
import { inInput, type OperationOf } from "./operation.ts";
import { Parts } from "./parts.ts";

export function editFields(all: FormField[], { type, input }: OperationOf<"form">): FormField[] {
  const fields = new Parts("field", all);
  if ("field" in input) checkField(input.field, inInput("field"));
  switch (type) {
    case "form.insert_field":
      return fields.insert(input.field, input.after_id);
    case "form.replace_field":
      return fields.replace(input.field_id, input.field);
    case "form.delete_field":
      return fields.delete(input.field_id);
    case "form.move_field":
      return fields.move(input.field_id, input.after_id);
  }
}
