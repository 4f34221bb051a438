import { useTable } from "../../table/use-table";
import { TalkLine } from "../../talk/TalkLine";
import { Asks } from "./Asks";
import { Controls } from "./Controls";
import { Screen } from "./Screen";
import { Story } from "./Story";
import { t } from "./words";

/** The story so far, above what the viewer can do about it. */
export function Play() {
  const { pace } = useTable().campaign.settings;
  return (
    <div class={`play ${pace === "post" ? "by-post" : ""}`}>
      <Screen />
      <Story />
      <div class="dock" role="group" aria-label={t.yourPart} tabIndex={-1}>
        <Asks />
        <Controls />
        <TalkLine />
      </div>
    </div>
  );
}
