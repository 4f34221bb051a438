import { useContext, useId } from "preact/hooks";
import { TableContext } from "../table/use-table";
import type { Confirmation } from "./confirm";
import { confirmFirst } from "./confirm";
import { Gloss } from "./Gloss";
import { useBusy } from "./use-busy";

interface ActionProps {
  label: string;
  run: () => unknown;
  /** Give it for whatever destroys or publishes. */
  confirm?: Confirmation | false;
  can?: boolean;
  class?: string;
  /** Tells a screen reader which of many such buttons this is. */
  about?: string;
  /** What it does in ordinary words, where its label is one of the game's terms. */
  gloss?: string;
}

/**
 * A button that does one thing at a time. If the server does not allow it now, a Keeper can press
 * it all the same, to hear why not and perhaps force it.
 */
export function Action({
  label,
  run,
  confirm,
  can = true,
  about,
  gloss,
  class: look = "small",
}: ActionProps) {
  const isKeeper = useContext(TableContext)?.isKeeper;
  const { busy, once } = useBusy();
  const id = useId();
  return (
    <button
      type="button"
      class={can ? look : `${look} barred`}
      disabled={!can && !isKeeper}
      aria-busy={busy}
      aria-label={about && `${label}: ${about}`}
      aria-describedby={gloss && id}
      onClick={() => once(async () => (!confirm || (await confirmFirst(confirm))) && run())}
    >
      {label}
      {gloss && <Gloss id={id} text={gloss} />}
    </button>
  );
}
