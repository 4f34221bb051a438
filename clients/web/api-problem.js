/** @import {FieldError, Problem as Details} from "degoya-api" */

/** A refusal by the server or, with the code `unreachable` and status 0, no answer from it. */
export class Problem extends Error {
  /** @param {Partial<Details>} details @param {number} [retryAfter] in seconds */
  constructor(details, retryAfter = 0) {
    super(details.detail);
    this.name = "Problem";
    this.status = details.status ?? 0;
    this.code = details.code ?? "unreachable";
    this.detail = details.detail ?? "";
    /** A Keeper's `force` would pass. */
    this.overridable = details.overridable ?? false;
    /** @type {FieldError[]} */
    this.errors = details.errors ?? [];
    this.retryAfter = retryAfter;
  }

  /** The same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }

  /** @param {Response} response */
  static async of(response) {
    // A proxy's error page is not our JSON.
    const body = await response.json().catch(() => null);
    const detail = `The server answered ${response.status}.`;
    const details = typeof body?.code === "string" ? body : { code: "unreachable", detail };
    const retryAfter = Number(response.headers.get("Retry-After")) || 0;
    return new Problem({ ...details, status: response.status }, retryAfter);
  }

  /** @param {unknown} cause */
  static unreachable(cause) {
    return Object.assign(new Problem({ detail: "The server could not be reached." }), { cause });
  }
}

/** Milliseconds to wait after so many failures. @param {Problem} problem @param {number} failures */
export function backOff(problem, failures) {
  const growing = Math.min(250 * 2 ** (failures - 1), 8000);
  return problem.retryAfter * 1000 + growing * (0.5 + Math.random() / 2);
}

/** @param {number} ms @returns {Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
