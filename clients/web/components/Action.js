import { button } from "../tags.js";
import { useBusy } from "../use-busy.js";
import { useTable } from "../use-table.js";

/**
 * A button for something that the server may not allow now. A Keeper can press it all the same,
 * to hear why not and perhaps force it.
 * @param {object} props
 * @param {string} props.label @param {() => unknown} props.run
 * @param {boolean} [props.can] @param {string} [props.class]
 * @param {string} [props.about] Tells a screen reader which of many such buttons this is.
 */
export function Action({ label, run, can = true, about, class: look = "small" }) {
  const { isKeeper } = useTable();
  const { busy, once } = useBusy();
  return button(
    {
      type: "button",
      class: can ? look : `${look} barred`,
      disabled: !can && !isKeeper,
      "aria-busy": busy,
      "aria-label": about && `${label}: ${about}`,
      onClick: () => once(run),
    },
    label,
  );
}
