import { words } from "../ui/words";

export const t = words({
  en: {
    pick: (least: number, most: number, all: number) => {
      if (all === 1) return "Tick it to choose it";
      const among = all > 3 ? ` of these ${all}` : "";
      if (most === 1 || least === most) return `Pick ${most}${among}`;
      if (most === all) return least ? `Pick at least ${least}${among}` : `Pick any${among}`;
      return least ? `Pick ${least} to ${most}${among}` : `Pick up to ${most}${among}`;
    },
    pickInOrder: "Press them in order",
    clearChoice: "Clear the choice",
    makeTheMove: "Make the move",
    outcomes: "What can come of it",
    changeRoll: "Change the roll",
    roll: "Roll the dice",
    hearWorse: "Hear what is worse",
    abilityHint: "Pick the one that fits what you do. It is added to the dice.",
    keyPrice: "Choose what you pay for it. Each of these can be used only once.",
  },
  ru: {
    pick: (least, most, all) => {
      if (all === 1) return "Отметьте, чтобы выбрать";
      const among = all > 3 ? ` из ${all}` : "";
      if (most === 1 || least === most) return `Выберите ${most}${among}`;
      if (most === all)
        return least ? `Выберите хотя бы ${least}${among}` : `Выберите любые${among}`;
      return least
        ? `Выберите от ${least} до ${most}${among}`
        : `Выберите не больше ${most}${among}`;
    },
    pickInOrder: "Нажимайте по порядку",
    clearChoice: "Сбросить выбор",
    makeTheMove: "Сделать этот Ход",
    outcomes: "Чем это может кончиться",
    changeRoll: "Изменить бросок",
    roll: "Бросить кости",
    hearWorse: "Узнать, что ещё хуже",
    abilityHint: "Выберите подходящую к делу: она прибавится к броску.",
    keyPrice: "Выберите, чем за это заплатить. Каждый вариант доступен только раз.",
  },
});
