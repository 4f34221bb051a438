// JSON Patch (RFC 6902) that copies only what it changes, so the original stays as it was.

/** @typedef {{op: string, path: string, from?: string, value?: unknown}} Operation */

/** Throws if the patch does not fit. @template T @param {T} document @param {Operation[]} patch */
export function applyPatch(document, patch) {
  for (const operation of patch) {
    const { op, path, from = "" } = operation;
    if (op === "move") {
      const value = stepsOf(from).reduce((/** @type {any} */ at, step) => at[step], document);
      document = applyPatch(document, [
        { op: "remove", path: from },
        { op: "add", path, value },
      ]);
    } else document = applied(document, stepsOf(path), operation);
  }
  return document;
}

/** @param {string} path */
function stepsOf(path) {
  const steps = path.split("/").slice(1);
  return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** @param {any} parent @param {string[]} steps @param {Operation} operation @returns {any} */
function applied(parent, [step, ...deeper], operation) {
  const { op, path, value } = operation;
  if (step === undefined) return value;
  const adds = op === "add" && !deeper.length;
  const removes = op === "remove" && !deeper.length;
  if (!["add", "remove", "replace"].includes(op) || !(adds || Object.hasOwn(parent, step))) {
    throw new Error(`Cannot ${op} at ${path}.`);
  }
  const changed = removes ? [] : [applied(adds || parent[step], deeper, operation)];
  if (Array.isArray(parent)) {
    const copy = [...parent];
    copy.splice(step === "-" ? copy.length : Number(step), adds ? 0 : 1, ...changed);
    return copy;
  }
  const copy = { ...parent, [step]: changed[0] };
  if (removes) delete copy[step];
  return copy;
}
