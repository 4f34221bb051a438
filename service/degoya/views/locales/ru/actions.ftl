### Действия: кнопки, пояснения и поля.

action-about = { $label }{ $has_about ->
    [yes] {" "}({ $about })
   *[no] {""}
}

## Броски

action-odds = Шанс на успех: { $chances }.
action-chance = { $ability } — { $percent }%
action-score = { $score }: шанс на успех { $percent }%
action-uses-left = Осталось применений: { $count }.
action-stakes = ({ $character }, { $move }{ $has_tier ->
    [yes] : { $tier }.
   *[no] {"."}
}{ $has_words ->
    [yes] {" "}«{ $words }»
   *[no] {""}
})
action-key = { -Turn } { -key-acc }
action-key-text = { -Key } поднимет результат: { $tier }.
action-key-shared = Заплатить должны все присутствующие. Исключение — { -key } { AGREE("mystery", m: "самого", f: "самой", n: "самого") } { -mystery-gen }.
action-free-key = { -Turn } { -key-acc } без броска
action-free-key-text = Все последствия наступят, но ни один бросок не станет лучше.
action-cancel = Отказаться от Хода
action-correct = Исправить бросок
action-void = Вычеркнуть бросок
action-void-warning = Бросок будет вычеркнут, вопросы о нём закроются, а потраченное вернётся.

## Обращения

action-write = { $topic }: написать
action-nothing-to-pick = Выбирать пока не из чего. Подготовьте что-нибудь или пропустите.
action-dismiss = Не ждать ответа
action-dismiss-text = Будет засчитан самый мягкий ответ.

## Версии

action-theory-text = Сложность Вопроса «{ $question }» — { $complexity }.
action-theory-chance = { $percent }% с { $count } { $count ->
    [one] { -clue-ins }
   *[other] { -clue-many-ins }
}
action-draft = Набросать версию
action-draft-text = Черновик ответа на Вопрос «{ $question }» общий для всего стола.
action-pursue = Использовать Возможность
action-pursue-warning = После этого ответ не изменить ни { -key-ins }, ни исправлением.

## Персонажи

action-create-character = Создать { -hero-acc }
action-take-move = Взять { -hero_move-acc }
action-take-move-text = { $free ->
    [yes] В первый раз это бесплатно.
   *[no] На это уйдёт одно развитие.
}
action-go-away = Отлучиться
action-come-back = Вернуться
action-retire = Вывести { -hero-acc } из игры
action-retire-warning = Персонаж покинет историю.
action-add-condition = Добавить { -condition-acc }
action-add-condition-text = Если места нет, персонажу придётся { -turn } { -key-acc }.
action-clear-condition = Снять { -condition-acc }
action-add-item = Добавить предмет
action-award-xp = Дать опыт
action-restore = Восстановить Ход персонажа

## Время

action-advance = Дальше
action-advance-text = Закончится текущий шаг: { $step }.
action-left-roll = { $character } ещё может { -turn } { -key-acc } ({ $move }: { $tier }).
action-left-prompts = Без ответа останется: { $prompts }.
action-end-session = Закончить встречу
action-end-session-warning = Встреча { $session } закончится, а открытые броски закроются.
action-end = Завершить кампанию
action-reopen = Возобновить кампанию
action-reopen-warning = Игра продолжится с того же места, а оставшихся эпилогов ждать перестанут.
action-undo = Отменить
action-undo-text = Последнее действие: { $what }.
action-undo-warning = Последнее действие будет отменено для всего стола.

## Действия Хранителя

action-present = Ввести { -mystery-acc } в игру
action-reveal-clue = Открыть { -clue-acc }
action-reveal-element = Ввести персонажа, место или опасность
action-reveal-question = Открыть Вопрос
action-reveal-tape = Открыть { -tape-acc }
action-reveal-lore = Открыть { -lore-acc }
action-reveal-counter = Показать счётчик
action-reveal-warning = Это увидит весь стол.
action-improvise-mystery = Придумать { -mystery-acc }
action-improvise-mystery-text = Хватит названия и одного Вопроса. Игроки ничего не увидят, пока вы не введёте это в игру.
action-improvise-question = Придумать Вопрос
action-improvise-clue = Придумать { -clue-acc }
action-improvise-tape = Придумать { -tape-acc }
action-improvise-lore = Придумать { -lore-acc }
action-resolve = Завершить { -mystery-acc }
action-resolve-warning = История «{ $mystery }» закончится, и на её открытые Вопросы уже нельзя будет ответить.
action-take-arc = Добавить { -arc-acc }
action-take-arc-text = Заготовка этой игры со всеми её слоями добавится втайне от игроков.
action-count-up = Прибавить на счётчике
action-count-down = Убавить на счётчике
action-restore-shared = Восстановить общий Ход
action-reassign = Передать { -fragment-acc } другому

## Разговор и безопасность

action-say = Сказать
action-say-as = Сказать за { -side_character-acc }
action-whisper = Шепнуть
action-dice = Просто бросить кости
action-x-card = X-карта
action-x-card-text = Попросить стол остановиться и сменить тему. Никто не узнает, кто попросил.
action-acknowledge = X-карта замечена
action-boundary = Граница или вуаль
action-boundary-text = Никто не узнает, кто её добавил.
action-line = Граница
action-line-text = Этого не происходит вовсе.
action-veil = Вуаль
action-veil-text = Это происходит за кадром.

## Поля

action-field-abandoned = Дело брошено, Наград не будет
action-field-ability = Характеристика
action-field-advantage = Преимущество
action-field-amount = Сколько
action-field-answer = Ваши слова
action-field-arc = Это { -arc_clue }
action-field-as = От чьего имени
action-field-boost = К чему +1
action-field-boundary = Тема
action-field-character = Персонаж
action-field-clues = { -Clue-many }, которые она объясняет
action-field-complexity = Сложность
action-field-condition = { -Condition }
action-field-count = Число костей
action-field-counter = Счётчик
action-field-description = Что вы делаете?
action-field-disadvantage = Помеха
action-field-electives = { -Xp_question-many }
action-field-fear = Чего вы боитесь?
action-field-finder = Кто находит
action-field-fragment = Номер
action-field-hindrance = Мешает { -condition }
action-field-intro = Вступление
action-field-item = Помогает предмет
action-field-key = { -Key }
action-field-listeners = С кем
action-field-look = Внешность
action-field-message = Сообщение
action-field-modifier = Модификатор
action-field-move = Ход
action-field-mystery = { -Mystery }
action-field-name = Имя
action-field-notes = Пара слов для итогов встречи
action-field-opener = Кому задать вступительный вопрос
action-field-opportunity = Возможность
action-field-prompt = Обращение
action-field-pronouns = Местоимения
action-field-question = Вопрос
action-field-secret = Увидите только вы и { -keeper }
action-field-shared = Что вас сближает?
action-field-sides = Число граней
action-field-text = Текст
action-field-theory = Версия
action-field-title = Название
action-field-to = Кому
action-field-using = Что ещё участвует в броске
action-field-which = Что именно
action-field-x-card = Какой темы избегать, если хотите уточнить

## Отказы

refusal-action-gone = Этого уже нельзя сделать. Посмотрите свои действия заново.
invalid-list-of-choices = Здесь нужен список идентификаторов вариантов.
invalid-choice-gone = Одного из этих вариантов нет среди предложенных. Посмотрите свои действия заново.
