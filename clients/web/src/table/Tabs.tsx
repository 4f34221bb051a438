import { useEffect } from "preact/hooks";
import { useSaved } from "../lib/use-saved";
import type { Section } from "./sections";
import { ownPrompts, useTable } from "./use-table";
import { t } from "./words";

/** The sections, each with a badge for what happened there unseen. */
export function Tabs({ sections, inSight }: { sections: Section[]; inSight: string[] }) {
  const { campaign, entries, show } = useTable();
  const [seen, setSeen] = useSaved<Record<string, number>>("seen", {});
  useEffect(() => {
    const read = (old: Record<string, number>) =>
      ["play", ...sections.map(({ id }) => id)].filter(
        (id) => inSight.includes(id) || !(id in old),
      );
    setSeen((old) => ({
      ...old,
      ...Object.fromEntries(read(old).map((id) => [id, campaign.version])),
    }));
  }, [campaign.version, inSight.join()]);

  const owed = ownPrompts(campaign);

  function newsBadge({ id, isNews }: Section) {
    if (inSight.includes(id) || !isNews) return null;
    const count = entries.filter(
      ({ version, seat_id, undone, events }) =>
        version > seen[id] &&
        !undone &&
        seat_id !== campaign.me.seat_id &&
        events.some((event) => isNews(event, campaign)),
    ).length;
    return (
      count > 0 && (
        <span class="count news">
          <span class="unseen">{` ${t.news}: `}</span>
          {count}
        </span>
      )
    );
  }

  return (
    <nav class="tabs" aria-label={t.channels}>
      {sections.map((section) => (
        <button
          key={section.id}
          class={`tab-${section.id}`}
          aria-current={inSight.includes(section.id)}
          onClick={() => show(section.id)}
        >
          {t.tabs[section.id]}
          {section.id === "play" && owed.length > 0 ? (
            <span class="count">
              <span class="unseen">{` ${t.forYou}: `}</span>
              {owed.length}
            </span>
          ) : (
            newsBadge(section)
          )}
        </button>
      ))}
    </nav>
  );
}
