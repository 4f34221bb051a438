import type { Word } from "../../lib/language";
import { words } from "../../ui/words";

export const t = words({
  en: {
    searchLog: "Search the log",
    searchEarlier: "Search further back",
    eraseWords: "Erase words",
    erase: "Erase",
    eraseOwnHint:
      "Pick an entry of yours below, to see which words would go. To erase a name that you had, pick the entry where you sat down or were renamed.",
    eraseAnyHint: "Pick an entry below to erase its words, or erase a text everywhere.",
    textToErase: "Text to erase",
    nothingTyped: "This entry has no words to erase.",
    findWords: "Find the words",
    eraseForGood: "Erase for good",
    eraseHint:
      "The ticked words become █ for everyone, in the past too. Undo cannot bring them back. Dice stay as they fell.",
    notInSight: "The text is not a whole word anywhere that you can see.",
    unseenPlaces:
      "The ticked words also go from whispers and private notes, which are not counted.",
    copiesStay: "Backups, earlier exports and delivered webhooks keep their copies.",
    stats: "How the dice fell",
    statsHint: "The dice of moves, by face. The dashed line is what chance would give.",
    noRolls: "No move has been rolled yet.",
    wholeTable: "The whole table",
    tally: (rolls: Word, mean: Word, chance: Word) =>
      `Rolls: ${rolls} · mean die ${mean}, by chance ${chance}`,
    typedIn: (count: Word) => ` · dice typed in: ${count}`,
    undo: "Undo",
    undone: "Undone",
    redo: "Bring back what was undone",
    redoHint: "All of this comes back, for everyone.",
    bringBack: "Bring it back",
    comesBack: (what: string) => `This comes back: ${what}`,
    rewind: "Undo to here",
    rewindTo: (version: Word) => `rewind to before entry ${version}`,
    rewindHint:
      "All of this is taken back, for everyone. Seats, settings, talk and safety tools stay.",
    andEarlier: "Everything since that entry. Only the latest are listed:",
  },
  ru: {
    searchLog: "Поиск по журналу",
    searchEarlier: "Искать раньше",
    eraseWords: "Стереть слова",
    erase: "Стереть",
    eraseOwnHint:
      "Выберите ниже свою запись и посмотрите, какие слова сотрутся. Чтобы стереть прежнее имя, выберите запись о том, как вы сели за стол или сменили имя.",
    eraseAnyHint: "Выберите ниже запись, чтобы стереть её слова, или сотрите текст повсюду.",
    textToErase: "Какой текст стереть",
    nothingTyped: "В этой записи нечего стирать.",
    findWords: "Найти слова",
    eraseForGood: "Стереть навсегда",
    eraseHint:
      "Отмеченные слова станут знаком █ у всех, и в прошлом тоже. Отмена этого не вернёт. Броски останутся.",
    notInSight: "Отдельным словом этот текст нигде вам не виден.",
    unseenPlaces:
      "Отмеченные слова исчезнут и из чужого шёпота и личных заметок, они не посчитаны.",
    copiesStay: "В резервных копиях, прежних выгрузках и отправленных вебхуках они останутся.",
    stats: "Как падали кости",
    statsHint: "Кости Ходов по граням. Пунктир показывает, чего ждать от случая.",
    noRolls: "Ни одного Хода ещё не бросали.",
    wholeTable: "Весь стол",
    tally: (rolls, mean, chance) => `Бросков: ${rolls} · в среднем ${mean}, ожидается ${chance}`,
    typedIn: (count) => ` · введено вручную: ${count}`,
    undo: "Отменить",
    undone: "Отменено",
    redo: "Вернуть отменённое",
    redoHint: "Всё это вернётся у всех.",
    bringBack: "Вернуть",
    comesBack: (what) => `Вернётся: ${what}`,
    rewind: "Отмотать",
    rewindTo: (version) => `отмотать к моменту перед записью ${version}`,
    rewindHint:
      "Всё это отменится у всех. Места, настройки, разговоры и инструменты безопасности останутся.",
    andEarlier: "Всё, начиная с той записи. Показаны только последние:",
  },
});
