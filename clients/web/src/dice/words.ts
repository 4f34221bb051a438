import type { Word } from "../lib/language";
import { words } from "../ui/words";

export const t = words({
  en: {
    modes: { advantage: "Advantage", disadvantage: "Disadvantage" },
    sources: { modifier: "modifier", clues: "Clues", complexity: "Complexity" },
    die: (number: Word) => `Die ${number}`,
    droppedDie: (face: Word) => `${face}, dropped`,
    automatic: "Automatic result",
    entered: "entered by hand",
    dice: "Dice",
    toHit: "to hit",
    liftedFrom: (tier: Word) => `improved from ${tier}`,
    noOdds: "No odds for this roll.",
    pickAbility: "Pick an ability to see the odds.",
    noDice: (tier: Word) => `No dice: ${tier}`,
  },
  ru: {
    modes: { advantage: "Преимущество", disadvantage: "Помеха" },
    sources: { modifier: "модификатор", clues: "Зацепки", complexity: "Сложность" },
    die: (number) => `Кость ${number}`,
    droppedDie: (face) => `${face}, отброшена`,
    automatic: "Исход без броска",
    entered: "введено вручную",
    dice: "Кости",
    toHit: "на успех",
    liftedFrom: (tier) => `улучшено, было: ${tier}`,
    noOdds: "Шансы этого броска неизвестны.",
    pickAbility: "Выберите Характеристику, чтобы увидеть шансы.",
    noDice: (tier) => `Без броска: ${tier}`,
  },
});
