/**
 * Ordinary words under a button's name in the game. They are no part of its accessible name, so
 * the button points at them with `aria-describedby`.
 */
export const Gloss = ({ id, text }: { id: string; text: string }) => (
  <span id={id} class="gloss" aria-hidden="true">
    {text}
  </span>
);
