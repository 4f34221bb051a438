import type { ComponentChildren } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { focusFirst } from "../lib/focus";
import { catchBack } from "../lib/route";
import { TableContext } from "../table/use-table";
import { Gloss } from "./Gloss";
import { t } from "./words";

interface DialogProps {
  title: string;
  onClose?: () => void;
  urgent?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** Has a screen reader open with all that an urgent dialog says, or with any other's first words. */
function describe(dialog: HTMLDialogElement, id: string, urgent?: boolean) {
  const lead = ":scope > .dialog-title + p, :scope > form > p:first-child";
  const texts = [...dialog.querySelectorAll(urgent ? ":scope > :is(p, ul)" : lead)];
  const ids = texts.map((text, at) => (text.id ||= `${id}-${at}`));
  if (ids.length) dialog.setAttribute("aria-describedby", ids.join(" "));
}

/** A modal dialog, which Escape and Back close. With no `onClose` only its own buttons can. */
export function Dialog({ title, onClose, urgent, class: look, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  const table = useContext(TableContext);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const dialog = ref.current!;
    describe(dialog, id, urgent);
    dialog.showModal();
    // On a touch screen the keyboard would cover the dialog before it is read.
    const fields = matchMedia("(pointer: coarse)").matches
      ? []
      : dialog.querySelectorAll<HTMLElement>("input, textarea, select");
    focusFirst([...fields, dialog]);
    return catchBack(() => close.current?.());
  }, []);
  return (
    <dialog
      ref={ref}
      class={look}
      tabIndex={-1}
      onClose={onClose ?? (() => ref.current?.showModal())}
      role={urgent ? "alertdialog" : undefined}
      aria-labelledby={id}
    >
      <div class="dialog-title">
        <h2 id={id}>{title}</h2>
        {/* A modal dialog puts the clock's own X-card out of reach. */}
        {table && title !== t.xCard && (
          <button
            type="button"
            class="quiet x-card"
            aria-describedby={`${id}-x`}
            onClick={table.offerXCard}
          >
            {t.xCard}
            <Gloss id={`${id}-x`} text={t.xCardGloss} />
          </button>
        )}
        {onClose && (
          <button type="button" class="quiet close" aria-label={t.close} onClick={onClose}>
            ✕
          </button>
        )}
      </div>
      {children}
    </dialog>
  );
}
