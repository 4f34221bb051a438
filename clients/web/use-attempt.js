import { Problem, randomKey } from "./api.js";
import { Refusal } from "./components/Refusal.js";
import { useState } from "./vendor/hooks.js";
import { h } from "./vendor/preact.js";

/**
 * @typedef {<T>(work: (how: {key: string, force: boolean}) => Promise<T>) => Promise<T | null>} Attempt
 * Runs a request. A failure is shown, and the person may send it again (with the same key), force
 * it, or give up, which gives null.
 */

/** @param {boolean} mayForce */
export function useAttempt(mayForce) {
  const [asked, setAsked] = useState(
    /** @type {{key: string, problem: Problem, reply: (again: boolean) => void}[]} */ ([]),
  );

  /** @type {Attempt} */
  async function attempt(work) {
    const key = randomKey();
    for (let force = false; ;) {
      try {
        return await work({ key, force });
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        const again = await new Promise((reply) =>
          setAsked((old) => [...old, { key, problem, reply }]),
        );
        setAsked((old) => old.filter((each) => each.key !== key));
        if (!again) return null;
        force ||= problem.overridable;
      }
    }
  }

  return { attempt, refusals: asked.map((each) => h(Refusal, { ...each, mayForce })) };
}
