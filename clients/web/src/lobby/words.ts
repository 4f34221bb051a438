import type { Word } from "../lib/language";
import { words } from "../ui/words";

export const t = words({
  en: {
    getBackIn: "Get back in",
    lostSeat: "Lost your seat?",
    recoveryCode: "Your recovery link, or its code",
    recoverHint: "This link gives the seat back to this browser. Other devices keep theirs.",
    noCodeHint:
      "If you have none, press “Add another device” under Table on a device that is still in. A Keeper can also make you a link to your seat, and the server's operator can make one for a Keeper.",
    wrongCode:
      "That link is mistyped or was revoked, or a newer one has replaced it. Ask for a link to your seat: a Keeper can make one, and the server's operator can for a Keeper.",
    noTables:
      "The link is good, but its seat was removed or it was shut out of that seat. Ask someone at the table for a new link.",
    tagline: "A table for mystery role-playing games",
    whatThisIs:
      "Play Public Access, Brindlewood Bay or The Between with your friends, live or by post. Degoya rolls the dice, keeps the sheets, Clues and secrets, and shows whose turn it is.",
    offline: "The server cannot be reached. Your seats are safe, but play needs a connection.",
    outOfReach: "Deleted, or no longer open to you. Press it to see why.",
    unofficial: "Unofficial. A table needs the book.",
    apiDocs: "API",
    yourTables: "Your tables",
    startCampaign: "Start a campaign",
    yourName: "Your name",
    untitled: "Our campaign",
    game: "Game",
    ownGame: "My own game, from a file",
    rulesetFile: "Ruleset file",
    rulesetFileHint: "A game of your own, or an edited copy of one above, as JSON.",
    moreWays: "I have a backup or a sign-up key",
    importCampaign: "Saved campaign",
    importCampaignHint: "A backup from Degoya, or a game from the web keeper.",
    signupKey: "Sign-up key",
    signupKeyHint: "Only if this server asks for one.",
    start: "Start as the Keeper",
    playersHint: "Here to play? Ask your Keeper for an invite link.",
    invitedAs: (role: Word) => `You are invited · ${role}`,
    seatInvite: (name: Word) => `This link works once, and seats you as ${name}.`,
    backToSeat: (name: Word) => `Back to your seat as ${name}`,
    sitDown: "Take a seat",
    deadInvite: "This invite has been used, revoked or has expired. Ask for a new link.",
    deadLink: "This link no longer works",
    offAir: "This table is out of reach",
    waysBack:
      "To get back in, open your recovery link, or press “Add another device” under Table on a device that is still in.",
    playersWayBack: "If neither works, a Keeper can make you a link to your seat.",
    keepersWayBack:
      "If neither works, another Keeper or this server's operator can make you a link to your seat.",
    useRecoveryLink: "Use my recovery link",
    playedBefore: "Played here before?",
    playedBeforeHint: "This invite would give you a second seat, without your characters.",
    backToOldSeat: "Get your own seat back",
    restore: "Restore the campaign",
    forget: "Forget this table here",
    forgetHint:
      "This browser drops its key to your seat, and your drafts. The seat stays, and your recovery link or another of your devices can bring you back.",
    forgetIt: "Forget it",
    deviceName: "Name of this device",
    seatNotHere:
      "This browser does not hold that seat. Open your recovery link, or press “Add another device” under Table on a device that does. A Keeper can also make you a link to your seat.",
    notRenamed: (name: Word, why: Word) => `The name “${name}” was not taken. ${why}`,
    forgetKeeperHint:
      "If this is the only Keeper's device, nobody will be able to run or restore the campaign without a recovery link or the server's operator.",
    absences: {
      restorable: "The campaign was deleted. As its Keeper you can restore it for 30 days.",
      revoked:
        "This device was retired: it was revoked under “Links and devices”. Your seat was not touched.",
      signed_out:
        "“Sign out everywhere else” was used on another of your devices. If that was not you, do the same as soon as you are back in.",
      evicted:
        "This device was shut out of its seat, by a Keeper or from another device at that seat. The seat itself stayed.",
      left: "You left this table, on another device. The seat is gone, so a recovery link cannot bring it back. To play again, ask someone at the table for a new invite.",
      removed:
        "Your seat was removed by a Keeper, so a recovery link cannot bring it back. To play again, ask someone at the table for a new invite.",
      no_seat:
        "The campaign is gone for good, or the server has gone back to a backup from before you joined. A recovery link cannot help with either. If the table still plays, ask for a new invite.",
      unknown:
        "The server does not know this device. Either you erased yourself on another device, or the server has gone back to a backup from before this one joined.",
      deleted:
        "A Keeper deleted the campaign, and can restore it for 30 days. If they do, this page will come back by itself.",
      suspended:
        "This server's operator has suspended the campaign or your account. Nothing was erased, and you keep your seat. Ask them about it; this page will come back by itself.",
    },
  },
  ru: {
    getBackIn: "Вернуться за стол",
    lostSeat: "Потеряли своё место?",
    recoveryCode: "Ссылка для возврата или её код",
    recoverHint: "Эта ссылка вернёт место в этот браузер. На других устройствах оно останется.",
    noCodeHint:
      "Если её нет, нажмите «Добавить устройство» в разделе «Стол» там, где доступ остался. Ссылку на ваше место может сделать и Хранитель, а самому Хранителю её сделает администратор сервера.",
    wrongCode:
      "В ссылке ошибка, её отозвали или её заменила новая. Попросите ссылку на своё место: её может сделать Хранитель, а самому Хранителю её сделает администратор сервера.",
    noTables:
      "Ссылка верна, но её место убрали или её отключили от этого места. Попросите новую ссылку у тех, кто за столом.",
    tagline: "Стол для детективных ролевых игр",
    whatThisIs:
      "Играйте с друзьями в Public Access, Brindlewood Bay или The Between, вживую или по переписке. Degoya бросает кости, хранит листы, Зацепки и секреты и подсказывает, чей ход.",
    offline: "Сервер недоступен. Ваши места сохранены, но для игры нужна связь.",
    outOfReach: "Кампания удалена или закрыта для вас. Откройте её, чтобы узнать причину.",
    unofficial: "Неофициальный проект. Для игры нужна книга правил.",
    apiDocs: "API",
    yourTables: "Ваши столы",
    startCampaign: "Начать кампанию",
    yourName: "Ваше имя",
    untitled: "Наша кампания",
    game: "Игра",
    ownGame: "Игра из файла правил",
    rulesetFile: "Файл правил",
    rulesetFileHint: "Своя игра или изменённая копия одной из этих, в формате JSON.",
    moreWays: "У меня есть копия кампании или ключ регистрации",
    importCampaign: "Сохранённая кампания",
    importCampaignHint: "Выгрузка из Degoya или игра из web keeper.",
    signupKey: "Ключ регистрации",
    signupKeyHint: "Только если сервер его требует.",
    start: "Начать как Хранитель",
    playersHint: "Пришли играть? Попросите у Хранителя ссылку-приглашение.",
    invitedAs: (role) => `Вас приглашают · ${role}`,
    seatInvite: (name) => `Ссылка действует один раз и ведёт на место «${name}».`,
    backToSeat: (name) => `Вернуться на своё место: ${name}`,
    sitDown: "Сесть за стол",
    deadInvite: "Приглашение использовано, отозвано или истекло. Попросите новую ссылку.",
    deadLink: "Ссылка больше не работает",
    offAir: "Этот стол недоступен",
    waysBack:
      "Чтобы вернуться, откройте свою ссылку для возврата или нажмите «Добавить устройство» в разделе «Стол» там, где доступ остался.",
    playersWayBack: "Если не выйдет, ссылку на ваше место может сделать Хранитель.",
    keepersWayBack:
      "Если не выйдет, ссылку на ваше место может сделать другой Хранитель или администратор сервера.",
    useRecoveryLink: "Ввести ссылку для возврата",
    playedBefore: "Уже играли за этим столом?",
    playedBeforeHint: "Это приглашение даст вам второе место, без ваших персонажей.",
    backToOldSeat: "Вернуть своё место",
    restore: "Восстановить кампанию",
    forget: "Забыть этот стол здесь",
    forgetHint:
      "Браузер сотрёт ключ от вашего места и ваши черновики. Место останется: вернуться можно по ссылке для возврата или с помощью другого своего устройства.",
    forgetIt: "Забыть",
    deviceName: "Название этого устройства",
    seatNotHere:
      "В этом браузере нет такого места. Откройте свою ссылку для возврата или нажмите «Добавить устройство» в разделе «Стол» там, где оно есть. Ссылку на ваше место может сделать и Хранитель.",
    notRenamed: (name, why) => `Имя «${name}» не принято. ${why}`,
    forgetKeeperHint:
      "Если это единственное устройство Хранителя, вести или восстановить кампанию получится только по ссылке для возврата или с помощью администратора сервера.",
    absences: {
      restorable: "Кампания удалена. Вы её Хранитель и можете восстановить её в течение 30 дней.",
      revoked: "Это устройство отключили в разделе «Ссылки и устройства». Ваше место не тронуто.",
      signed_out:
        "На другом вашем устройстве нажали «Выйти везде, кроме этого устройства». Если это были не вы, сделайте то же самое, как только вернётесь.",
      evicted:
        "Это устройство отключили от места: это сделал Хранитель или кто-то с другого устройства на том же месте. Само место осталось.",
      left: "Вы вышли из-за этого стола на другом устройстве. Места больше нет, и ссылка для возврата его не вернёт. Чтобы играть снова, попросите у тех, кто за столом, новое приглашение.",
      removed:
        "Хранитель убрал ваше место, и ссылка для возврата его не вернёт. Чтобы играть снова, попросите у тех, кто за столом, новое приглашение.",
      no_seat:
        "Кампания удалена навсегда, или сервер вернулся к резервной копии, сделанной до вашего прихода. Ссылка для возврата тут не поможет. Если игра продолжается, попросите новое приглашение.",
      unknown:
        "Сервер не знает это устройство. Либо вы стёрли себя на другом устройстве, либо сервер вернулся к резервной копии, сделанной до его подключения.",
      deleted:
        "Хранитель удалил кампанию и может восстановить её в течение 30 дней. Тогда эта страница вернётся сама.",
      suspended:
        "Администратор сервера приостановил кампанию или вашу учётную запись. Ничего не стёрто, и место остаётся за вами. Обратитесь к нему; эта страница вернётся сама.",
    },
  },
});
