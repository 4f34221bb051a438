// How the fields of a form are described.

export interface FieldSpec {
  /** Use the API's name for it, so that the server's errors find it. */
  name: string;
  label: string;
  type?:
    | "text"
    | "password"
    | "file"
    | "area"
    | "number"
    | "check"
    | "select"
    | "checks"
    | "list"
    | "heading";
  /** The field's first value. A later change to this is ignored, so typing is never lost. */
  value?: unknown;
  options?: [id: string, label: string][];
  required?: boolean;
  /** The field gives null if it is left empty. */
  nullable?: boolean;
  /** A number that may be negative, so a phone must offer a minus. */
  signed?: boolean;
  /** A list in which a blank row counts. */
  keepBlanks?: boolean;
  /** The kinds of file to offer. */
  accept?: string;
  hint?: string;
  placeholder?: string;
  rows?: number;
  /** Makes the field a list of rows, each with these fields. */
  records?: RecordsSpec;
  /** Tick boxes that show only their label until it is pressed. */
  folded?: boolean;
  /** An `Editor` folds the field away under "More". */
  rare?: boolean;
}

/** The kinds of field that can give a value of this type. */
type ControlFor<Value> = Value extends boolean
  ? { type: "check" }
  : Value extends number
    ? { type: "number" }
    : Value extends string
      ? { type?: "text" | "area" | "password" | "select" }
      : Value extends string[]
        ? { type: "list" | "checks" }
        : Value extends object[]
          ? { records: RecordsSpec }
          : never;

/** A field for one of these values, with that value's name and a control that suits its type. */
export type FieldFor<Values> = FieldSpec &
  (
    | { [Name in keyof Values]-?: { name: Name } & ControlFor<Values[Name]> }[keyof Values]
    | { type: "heading" }
  );

/** One record of a list, by the names of its fields. */
export type Row = Record<string, unknown>;

export interface RowField {
  name: string;
  label: string;
  type?: "text" | "area" | "number" | "check" | "checks" | "select" | "records";
  /** An empty id stands for null. */
  options?: [id: string, label: string][];
  /** The field gives null if it is left empty. */
  nullable?: boolean;
  /** The field is folded away under "More". */
  rare?: boolean;
  /** Said in place of the server's refusal of this field, where that would quote ids. */
  whenRefused?: string;
  records?: RecordsSpec;
}

/** A list of rows that can be added, changed and removed. */
export interface RecordsSpec {
  fieldsOf: (row: Row) => RowField[];
  captionOf: (row: Row) => string;
  blank: Row;
  /** The words on the button. */
  add: string;
}
