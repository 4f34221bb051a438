### Отказы, до которых правилам игры нет дела. В файле правил их не переписать.

## Отказы: Права

refusal-unauthenticated = Передайте действующий токен в заголовке «Authorization: Bearer …».
refusal-keeper-only = Это может только { -keeper }.
refusal-spectator = Зрители могут только читать и пользоваться средствами безопасности.
refusal-no-seat = У вас нет места за этим столом.
refusal-not-your-character = { $character } — не ваш персонаж.
refusal-entered-dice = { $who ->
    [keeper] За этим столом вводить значения костей или автоматический результат может только { -keeper }.
   *[nobody] За этим столом все кости бросает сервер.
}
refusal-last-keeper = Столу { AGREE("keeper", m: "нужен", f: "нужна", n: "нужно") } { -keeper }. Сначала передайте эту роль или удалите кампанию.
refusal-already-seated = У вас уже есть другое место за этим столом.
refusal-account-only = Degoya-User не может управлять учётной записью и её токенами.
refusal-signup-key = Для этого нужен регистрационный ключ сервера. Передайте его в поле «signup_key».
refusal-open-join = Отсюда за этот стол не сесть. Попросите приглашение у { -keeper-gen }.
refusal-ref-keeper = Изменить эту метку (ref) может только { -keeper } обеих кампаний: и прежней, и новой.
refusal-table-view = Здесь есть секреты { -keeper-gen }, поэтому в режиме общего экрана это недоступно.

## Отказы: Запросы

refusal-not-found = Не найдено: { $thing }.
refusal-method = Этот маршрут принимает { $allowed }.
refusal-limit-reached = Больше добавить нельзя ({ $thing }): предел — { $limit }.
refusal-version-conflict = Кампания уже перешла к версии { $version }.
refusal-idempotency-mismatch = Этот ключ идемпотентности уже использован для другого запроса.
refusal-history-changed = Этой записи больше нет в журнале: так бывает после восстановления из резервной копии. Загрузите кампанию заново.
refusal-too-large = Запрос слишком велик: предел — { $limit ->
    [one] { $limit } байт
    [few] { $limit } байта
   *[many] { $limit } байт
}.
refusal-over-megabytes = Размер слишком велик: предел — { $limit } МБ.
refusal-headers-too-large = Адрес и заголовки запроса слишком велики. Предел в байтах — около { $limit }.
refusal-rate-limited = Слишком много запросов. Повторите через { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
}.
refusal-too-many-streams = Открыто слишком много потоков (предел: { $limit }). Закройте один или повторите чуть позже.
refusal-unavailable = У сервиса нет связи с базой данных. Повторите чуть позже с тем же ключом идемпотентности.
refusal-internal = В сервисе произошёл сбой. Повторите с тем же ключом идемпотентности.
refusal-query-too-deep = Глубина вложенности запроса превышает { $limit }.
refusal-query-aliases = Число псевдонимов или корневых полей в запросе превышает { $limit }.
refusal-query-tokens = В запросе слишком много лексем, предел — { $limit }. Передавайте длинные значения в переменных.
refusal-query-cost = Число значений в ответе может превысить { $limit }. Запрашивайте меньше за раз.

## Отказы: Поля

refusal-invalid = { $errors }
refusal-field = { $field }: { $why }
refusal-graphql-method = Запрос отправляется через GET или POST, мутация — через POST, подписка — через WebSocket.

## Отказы: Разговоры за столом

refusal-edited-meanwhile = Возможно, кто-то изменил этот текст после того, как вы его прочли. Прочтите его заново и отправьте правку с его «revision».
refusal-no-x-card = Нет такой X-карты, которая ждала бы подтверждения.
refusal-not-your-note = Это чужая заметка.
refusal-boundary-share = Сегодня вы добавили много границ и вуалей. Оставшееся место отведено остальным. X-карта действует всегда.

## Неверные данные: Поля

invalid-missing = Это обязательное поле.
invalid-unknown = Такого поля нет.
invalid-text = Нужен непустой корректный текст без символа NUL.
invalid-pattern = Значение должно соответствовать регулярному выражению { $pattern }
invalid-too-long = Наибольшая длина — { $limit ->
    [one] { $limit } символ
    [few] { $limit } символа
   *[many] { $limit } символов
}.
invalid-too-many = Элементов должно быть не больше { $limit }.
invalid-too-few = Элементов должно быть не меньше { $limit }.
invalid-at-least = Значение должно быть не меньше { $limit }.
invalid-at-most = Значение должно быть не больше { $limit }.
invalid-one-of = Допустимые значения: { $expected }.
invalid-type = Здесь { $expected ->
    [int] нужно целое число
    [string] нужен текст
    [bool] нужно true или false
    [tuple] нужен список
    [list] нужен список
    [model] нужен объект
    [dict] нужен объект
   *[other] нужно значение того типа, что указан в схеме
}.
invalid-json = Это некорректный JSON: { $cause }.
invalid-ability = Такой Характеристики нет. Укажите одну из этих: { $known }.
invalid-boost = Тогда Характеристика превысит { $limit }.
invalid-choice-count = { $exactly ->
    [yes] Выберите ровно { $most }.
   *[no] Выберите от { $least } до { $most }.
}
invalid-cursor = Нужна версия или идентификатор события из этого потока.
invalid-dice-and-automatic = Укажите либо значения костей, либо автоматический результат.
invalid-dice-count = { $mode ->
    [normal] Для этого броска нужны две кости.
   *[other] Для броска с преимуществом или помехой нужны три кости.
}
invalid-earlier-version = Нужна более ранняя версия: от 1 до { $latest }.
invalid-if-match = Нужен ETag кампании или версия, например "41".
invalid-no-roll = Здесь кости не бросают.
invalid-not-for-answer = В Ходе «{ move-answer }» на бросок влияют только { -clue-many } и Сложность.
invalid-not-offered = Одного из этих вариантов нет среди предложенных. Загрузите обращение заново.
invalid-own-listener = Слушать должен другой персонаж.
invalid-repeated = Одно и то же значение указано дважды.
invalid-spectator = У зрителя не бывает персонажей.
invalid-which = { $count ->
    [0] У вас нет присутствующих персонажей. Укажите персонажа или сначала создайте его.
    [one] У вас { $count } присутствующий персонаж. Укажите, кто действует.
    [few] У вас { $count } присутствующих персонажа. Укажите, кто действует.
   *[many] У вас { $count } присутствующих персонажей. Укажите, кто действует.
}
invalid-wording = Текста правил с таким идентификатором нет. Идентификаторы перечислены в правилах, в поле «wording».
invalid-operation = В запросе нет единственной операции с таким именем.

## Неверные данные: Эффекты и домашние правила

invalid-cannot-join = «{ $name }» не может участвовать в этом броске.
invalid-catalogue-id = { -hero_move-gen } с таким идентификатором нет. Их список — в поле «latchkey_moves» правил.
invalid-circle = Они выдают друг друга по кругу: { $circle }.
invalid-id-or-written = Укажите Ход по идентификатору или опишите его, но не то и другое сразу.
invalid-locked-and-helps = { -Condition }, { AGREE("condition", m: "который", f: "которая", n: "которое") } помогает, снимается при использовании, поэтому закрепить { AGREE("condition", m: "его", f: "её", n: "его") } нельзя.
invalid-never-fires = { $has_possible ->
    [yes] Такой эффект никогда не сработает. Здесь «on» должно быть одним из значений: { $possible }.
   *[no] Эффект такого вида здесь никогда не сработает.
}
invalid-no-partner = Собеседник есть только при «nostalgic».
invalid-no-such-rule = В правилах нет ничего с таким идентификатором, убирать нечего.
invalid-not-for-effect = Эффекту «{ $do }» это поле здесь ни к чему.
invalid-rule-id = В идентификаторе допустимы только строчные латинские буквы, цифры, «-» и «_».
invalid-reserved-id = Этот идентификатор зарезервирован. Выберите другой.
invalid-tier-is-granted = Ступень этому броску даёт Ход, так что вводить нечего.
invalid-zero = Здесь не может быть нуля.

## Неверные данные: Раскрытия, счётчики и наборы

invalid-nothing-to-reveal = Нет Вопроса, элемента, { -clue-gen }, { -tape-gen }, { -lore-gen } или счётчика с таким id.
invalid-no-such-counter = Нет счётчика с таким id.
invalid-no-such-mystery = Нет { -mystery-gen } с таким id.
invalid-id-taken = В наборе уже есть что-то с id «{ $id }».
invalid-same-threshold = Две отметки стоят на одном числе. Объедините их.
invalid-leads-in-a-circle = Они ведут друг к другу по кругу: { $circle }.

## Неверные данные: Разговоры за столом

invalid-dice-notation = Нужны кости и целые числа через плюс или минус, например 2d6+1 или 4d6kh3. Пояснение пишите после #.
invalid-dice-number = Число костей — от 1 до { $limit }.
invalid-dice-kept = Оставить можно от одной кости до всех брошенных.
invalid-dice-sides = Число граней — от 2 до { $limit }.
invalid-dice-modifier = Число должно быть не больше { $limit }.

## Неверные данные: Темп «по переписке»

invalid-needed-by-post = В этом темпе вслух ничего не говорят, поэтому напишите это здесь.

## Чтение набора

pack-is-not-one = Это не набор. Набор — это объект JSON с полем "format": "{ $format }".
pack-is-an-export = Это экспорт целой кампании, а не набор. Импортируйте его как новую кампанию и возьмите набор оттуда.
pack-is-later = Версия этого набора — { $version }, а сервис читает версии не выше { $known }. Обновите сервис.
pack-is-too-full = Набор слишком велик: объектов в нём { $count }, а можно не больше { $most }. Разделите его надвое.
pack-is-empty = В наборе ничего нет.
pack-repeats = В кампании уже есть «{ $name }», теперь будет два экземпляра.
pack-replaces = Набор заново задаёт «{ $id }», хотя в кампании было своё.
pack-has-no-questions = У { -mystery-gen } «{ $title }» нет ни одного Вопроса.
pack-notes-too-long = Вместе с заметками кампании эти заметки превысят предел длины: { $most }. Сократите те или другие.
pack-is-too-long = Предел размера набора без изображений: { $most } МБ. Предел числа изображений: { $pictures }. Разделите набор надвое.
pack-line = { $what ->
    [mysteries] { -Mystery-many } с их Вопросами, { -clue-many-ins } и заметками: { $count }
    [clues] { -Clue-many } вне { -mystery-many-gen }: { $count }
    [tapes] { -Tape-many }: { $count }
    [lore] { -Lore-many }: { $count }
    [counters] Счётчики: { $count }
    [moves] Собственные Ходы стола: { $count }
    [house_rules] Домашние правила
    [wording] Свои формулировки правил: { $count }
    [keeper_notes] Заметки { -keeper-gen }, в том числе секреты вставленных { -tape-many-gen }
    [pictures] Изображения: { $count }
    [links] Ссылки эффектов и счётчиков на то, чего нет в наборе: { $count }
    [invented] { -Clue-many }, { -tape-many } и { -lore-many }, придуманные в игре: { $count }
    [sheet_moves] Ходы, записанные на листе одного персонажа: { $count }
   *[play] Персонажи, места, настройки, границы и вуали, заметки стола и всё, что случилось в игре
}
