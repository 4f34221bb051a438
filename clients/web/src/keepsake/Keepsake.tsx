import { download } from "../lib/files";
import { useRead } from "../lib/use-read";
import { lastErasure, useTable } from "../table/use-table";
import { Action } from "../ui/Action";
import { Dialog } from "../ui/Dialog";
import { Reading } from "../ui/Reading";
import { Sentence } from "../ui/Sentence";
import { words } from "../ui/words";

const t = words({
  en: {
    keepsake: "The whole story",
    cast: "The cast",
    epilogues: "Epilogues",
    print: "Print, or save as PDF",
    markdown: "Download as Markdown",
    nothingYet: "Nothing has happened yet.",
  },
  ru: {
    keepsake: "Вся история",
    cast: "Действующие лица",
    epilogues: "Эпилоги",
    print: "Напечатать или сохранить в PDF",
    markdown: "Скачать в Markdown",
    nothingYet: "Пока ничего не произошло.",
  },
});

export function KeepsakeButton({ class: look }: { class?: string }) {
  const { open } = useTable();
  return <Action label={t.keepsake} class={look} run={() => open(<Keepsake />)} />;
}

/** The campaign's story as the table knows it. While it is open, it is all that gets printed. */
function Keepsake() {
  const { api, campaign, entries, open } = useTable();
  const read = useRead(() => api.get("/recap", { whole: true }), [api, lastErasure(entries)]);
  const story = read.value;
  return (
    <Dialog title={t.keepsake} class="keepsake" onClose={() => open(null)}>
      <Reading read={read} />
      {story && (
        <>
          <div class="row">
            <Action label={t.print} class="small primary" run={() => print()} />
            <Action
              label={t.markdown}
              run={() => download(`${campaign.name}.md`, story.markdown, "text/markdown")}
            />
          </div>
          <article class="leaf" aria-label={story.title}>
            <header>
              <h3>{story.title}</h3>
              <p>{campaign.ruleset_name}</p>
            </header>
            {story.cast.length > 0 && <h4>{t.cast}</h4>}
            {story.cast.map(({ name, text }) => (
              <p>
                <strong>{`${name}. `}</strong>
                {text}
              </p>
            ))}
            {!story.sessions.length && <p>{t.nothingYet}</p>}
            {story.sessions.map(({ title, lines, notes }) => (
              <section>
                <h4>{title}</h4>
                {lines.map(({ kind, text }) => (
                  <p class={`told-${kind}`}>
                    <Sentence text={text} />
                  </p>
                ))}
                {notes.map((note) => (
                  <p class="told-note">{note}</p>
                ))}
              </section>
            ))}
            {story.epilogues.length > 0 && <h4>{t.epilogues}</h4>}
            {story.epilogues.map(({ name, text }) => (
              <section>
                <h5>{name}</h5>
                <p>{text}</p>
              </section>
            ))}
          </article>
        </>
      )}
    </Dialog>
  );
}
