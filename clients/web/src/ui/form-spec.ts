// How a command is described as a form, which `Editor` then shows.

import type { Campaign } from "degoya-api";
import type { Answer, Body, Exactly, Exists, Known, Method } from "../routes";
import type { FieldFor, FieldSpec } from "./field-spec";

interface Wording {
  title: string;
  note?: string;
  /** What else the command will do. */
  warnings?: string[];
  submit?: string;
  /** Says what the folded, `rare` fields are. */
  more?: string;
  /** Tells apart the drafts of forms with one path. */
  draft?: string;
}

interface Description<Values, Sent, Shaped, Given> extends Wording {
  fields: NoInfer<FieldFor<Values>[]>;
  /** What the fields start with, by name. */
  values?: object;
  /**
   * Makes the body from the given fields, all the fields, and the campaign as it is on saving. A
   * PATCH is given only the fields that were changed, so it keeps what others changed meanwhile.
   * If the fields are not the body's own, write an arrow function and declare the type of each parameter.
   */
  shape?: (given: Values, all: NoInfer<Values>, now: Campaign) => Shaped;
  /** Has the server refuse the command if the campaign has changed since `shape` saw it. */
  exact?: boolean;
  /** Names the field that an error's path means, where `shape` hides that. */
  fieldOf?: (path: string, body: Sent) => string | undefined;
  /**
   * If saving these fields would show players something secret, this gives what they would see
   * beyond the part's usual public words. The person is then asked first.
   */
  publishes?: (given: NoInfer<Values>) => string[] | false;
  then?: (answer: Given) => void;
}

/** A form as `Editor` reads it. Make one with `commandForm` or `partForm`, which check its types. */
export interface FormSpec extends Omit<
  Description<Record<string, unknown>, object, object, object>,
  "fields" | "values"
> {
  method: Method;
  path: string;
  fields: FieldSpec[];
  values?: Record<string, unknown>;
  removable?: boolean;
  isChecked: true;
}

const checked = (form: object) => ({ ...form, isChecked: true }) as FormSpec;

/** The form for one command, at a path within the campaign. */
export const commandForm = <
  M extends Method,
  Path extends string,
  Values = Body<M, Path>,
  Keys extends PropertyKey = never,
>(
  method: M,
  path: Known<M, Path>,
  form: Description<Values, Body<M, Path>, Exactly<Body<M, Path>, Keys>, Answer<M, Path>> & {
    /** Offers a DELETE at the same path. */
    removable?: Exists<"DELETE", Path>;
  },
) => checked({ method, path, ...form });

/** The fields that adding or changing a part of this list takes. */
export type PartBody<List extends string> = Partial<Body<"POST", List>> &
  Body<"PATCH", `${List}/${string}`>;

/** The form that adds a part by POST to its list, or changes and removes it at its id. */
export const partForm = <
  List extends string,
  Values = PartBody<List>,
  Keys extends PropertyKey = never,
>(
  list: Known<"POST", List>,
  part: { id?: string } | undefined,
  form: Description<Values, PartBody<List>, Exactly<PartBody<List>, Keys>, Answer<"POST", List>> & {
    removable?: false;
  },
) =>
  checked(
    part?.id
      ? { method: "PATCH", path: `${list}/${part.id}`, values: part, removable: true, ...form }
      : { method: "POST", path: list, values: part, ...form },
  );
