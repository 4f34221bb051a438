import type { FieldSpec } from "./field-spec";

export const optionsOf = (names: Record<string, string>): [string, string][] =>
  Object.entries(names);

export const named = (
  things: { id: string; label?: string; name?: string; title?: string; text?: string }[],
): [string, string][] =>
  things.map(({ id, label, name, title, text }) => [id, label || name || title || text || id]);

/** These fields if the condition holds, and otherwise none. */
export const only = <const Fields extends FieldSpec[]>(
  condition: unknown,
  ...fields: Fields
): Fields[number][] => (condition ? fields : []);

/** These fields, folded away under "More". */
export const rarely = <const Fields extends FieldSpec[]>(...fields: Fields): Fields[number][] =>
  fields.map((field) => ({ ...field, rare: true }));
