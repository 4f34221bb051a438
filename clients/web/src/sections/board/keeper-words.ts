import type { Word } from "../../lib/language";
import { catalogue } from "../../lib/language";
import { t as boardWords } from "./words";

/** The words of the Keeper's forms and buttons, over the Board's. */
export const t = catalogue(
  {
    en: {
      personOrPlace: "Person or place",
      personPlaceOrDanger: "Person, place or danger",
      addMore: "Rewards, moves and counters",
      newMysteryHint: "Only the title is needed now. It all stays secret until you present it.",
      firstQuestion: "Question to solve",
      firstQuestionHint: "You can add more after saving.",
      complexityHelp:
        "It is taken off the roll for a theory, and each {clue} adds 1. So 4 is solved quickly, and 8 is a long search.",
      opportunityHint: "What the {hero-many} can do once they have the answer.",
      hiddenHint: "It stays hidden when you present the {mystery}, until you reveal it.",
      shownWithMystery: "Shown when you present it",
      hiddenUntilRevealed: "Hidden until you reveal it",
      clueLines: "{Clue-many}, one on each line",
      clueLinesHint: "You hand them out one at a time, as the players search.",
      moreOfMystery: "Its {key}, the {arc} and effects",
      arcHint: "It runs through the whole campaign, and is not counted among the active ones.",
      waitsForLayer: "When it can be presented",
      anyTime: "Any time",
      layerOpens: (layer: Word) => `Once layer ${layer} is open`,
      whenResolved: "Effects when it is resolved",
      eitherOr: "It has only two possible answers",
      eitherOrHint: "A theory that misses proves the other answer.",
      tapeFrame: "For which night",
      anyFrame: "Any",
    },
    ru: {
      personOrPlace: "Персонаж или место",
      personPlaceOrDanger: "Персонаж, место или опасность",
      addMore: "Награды, Ходы и счётчики",
      newMysteryHint:
        "Сейчас достаточно названия. Игроки ничего не увидят, пока вы не введёте это в игру.",
      firstQuestion: "Вопрос, который предстоит разгадать",
      firstQuestionHint: "Остальные можно добавить после сохранения.",
      complexityHelp:
        "Вычитается из броска на версию, а {clue|каждый|каждая|каждое} {clue} даёт +1. При 4 разгадка близко, при 8 искать придётся долго.",
      opportunityHint: "Что смогут сделать {hero-many}, когда найдут ответ.",
      hiddenHint: "Останется скрытым и в игре, пока вы его не откроете.",
      shownWithMystery: "Игроки увидят его сразу",
      hiddenUntilRevealed: "Скрыт, пока вы не откроете",
      clueLines: "{Clue-many}, каждая с новой строки",
      clueLinesHint: "Вы будете выдавать их по одной, по ходу поисков.",
      moreOfMystery: "{Key}, {arc} и эффекты",
      arcHint: "Тянется через всю кампанию и не входит в число активных.",
      waitsForLayer: "Когда можно ввести в игру",
      anyTime: "В любое время",
      layerOpens: (layer) => `Когда откроется слой ${layer}`,
      whenResolved: "Эффекты при завершении",
      eitherOr: "Возможных ответов только два",
      eitherOrHint: "Провал версии доказывает второй ответ.",
      tapeFrame: "Для какой ночи",
      anyFrame: "Для любой",
    },
  },
  boardWords,
);
