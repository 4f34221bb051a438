const LETTER = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
/** Words of a script that runs from right to left, with the spaces and marks that are theirs. */
const RIGHT_TO_LEFT = new RegExp(`(${LETTER}(?:[^\\p{L}\\n]{0,12}${LETTER})*[!?…]*)`, "u");

/**
 * One of the server's sentences, which may quote people's words. A name in Arabic or Hebrew at its
 * head would otherwise turn the whole sentence round.
 */
export const Sentence = ({ text }: { text: string }) => (
  <>{text.split(RIGHT_TO_LEFT).map((part, at) => (at % 2 ? <bdi>{part}</bdi> : part))}</>
);
