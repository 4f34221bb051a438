import type { SavedSeat } from "../lib/saved-seats";
import { forgetSeat } from "../lib/saved-seats";
import { Action } from "../ui/Action";
import { t } from "./words";

interface ForgetButtonProps {
  seat: SavedSeat;
  label?: string;
  class?: string;
}

export const ForgetButton = ({ seat, label, class: look = "quiet" }: ForgetButtonProps) => (
  <Action
    label={label ?? t.forget}
    class={look}
    confirm={{
      title: label ?? t.forget,
      quote: seat.campaignName,
      text: t.forgetHint,
      list: seat.role === "keeper" ? [t.forgetKeeperHint] : [],
      yes: label ?? t.forgetIt,
      danger: true,
    }}
    run={() => forgetSeat(seat)}
  />
);
