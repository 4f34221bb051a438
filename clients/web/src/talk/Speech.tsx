interface SpeechProps {
  who: string;
  /** What the words are about, such as the name of a move. */
  what?: string;
  words: string;
  look?: string;
}

export const Speech = ({ who, what, words, look = "" }: SpeechProps) => (
  <div class={`speech ${look}`}>
    <p class="speaker">
      <strong>
        <bdi>{who}</bdi>
      </strong>
      {what && <span>{` · ${what}`}</span>}
    </p>
    {words && <p class="words">{words}</p>}
  </div>
);
