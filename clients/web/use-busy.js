import { useRef, useState } from "./vendor/hooks.js";

/** Keeps a double click from sending a command twice. */
export function useBusy() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  /** @param {() => unknown} work */
  async function once(work) {
    if (running.current) return;
    setBusy((running.current = true));
    try {
      await work();
    } finally {
      setBusy((running.current = false));
    }
  }

  return { busy, once };
}
