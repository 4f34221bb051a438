import { useRef, useState } from "preact/hooks";
import { settle } from "../lib/gestures";

/** Runs one piece of work at a time, and keeps the next tap from going astray. */
export function useBusy() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  async function once(work: () => unknown) {
    if (running.current) return;
    setBusy((running.current = true));
    try {
      await work();
    } finally {
      setBusy((running.current = false));
      settle();
    }
  }

  return { busy, once };
}
