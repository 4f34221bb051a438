### Правила нейтральными словами. Их может заменить файл правил или Хранитель, поэтому переменных в них нет.

## Характеристики

ability-vitality = Живость
ability-vitality-text = Чтобы бегать, таскать тяжести, драться и не выдыхаться.
ability-composure = Выдержка
ability-composure-text = Чтобы руки не дрожали, а голова оставалась холодной.
ability-reason = Мышление
ability-reason-text = Чтобы изучать, искать и докапываться до сути.
ability-presence = Манеры
ability-presence-text = Чтобы очаровывать, блефовать и осаживать взглядом.
ability-sensitivity = Чуткость
ability-sensitivity-text = Чтобы улавливать то, чего быть не должно.

## Ступени результата

tier-miss = Провал
tier-weak_hit = Частичный успех
tier-strong_hit = Полный успех
tier-critical = Критический успех

## Ходы

move-day = Дневной Ход
move-day-text = Для опасностей и ужасов, пока не стемнело. Назовите худшее, что может случиться. Дальше — бросок Характеристики.
move-day-miss = Сбывается то, чего вы боялись: слово за { -keeper-ins }.
move-day-weak_hit = Идти дальше — значит подставиться. Узнайте, под какой удар, и решайте: вперёд или назад.
move-day-strong_hit = Получается, и рассказ за вами.
move-day-critical = Получается, рассказ за вами, а { -keeper } добавляет что-нибудь в вашу пользу.
move-night = Ночной Ход
move-night-text = Для опасностей и ужасов после наступления темноты. Назовите худшее, что может случиться, и услышите кое-что пострашнее. Передумать ещё не поздно; иначе — бросок Характеристики.
move-night-miss = Случается нечто хуже того, чего вы боялись: слово за { -keeper-ins }.
move-night-weak_hit = Получается, но не даром: подвох или плату назначает { -keeper }.
move-night-strong_hit = Получается, и рассказ за вами.
move-night-critical = Получается, рассказ за вами, а { -keeper } добавляет что-нибудь в вашу пользу.
move-meddling = Ход Поиска
move-meddling-text = Чтобы вынюхивать, раскапывать и расспрашивать. Скажите, как берётесь за дело. Дальше — бросок Характеристики.
move-meddling-miss = { -Clue-gen } нет: слово за { -keeper-ins }.
move-meddling-weak_hit = { -Clue }, а в придачу — неприятности.
move-meddling-strong_hit = { -Clue }.
move-meddling-critical = { -Clue } и что-то ещё — на выбор { -keeper-gen }.
move-nostalgic = Ход Сближения
move-nostalgic-text = Для минуты близости между { -hero-many-ins }. Броска нет. Каждый вправе снять { -condition-acc }, если от такой минуты становится легче. Заодно появляется { -clue }, но для разгадки этого хватать не должно.
move-answer = Ответ на Вопрос
move-answer-text = Для версии, с которой согласны все. { -Clue-many-gen } нужно не меньше половины Сложности, с округлением вверх. Учтённые в версии { -clue-many } идут броску в плюс, Сложность — в минус.
move-answer-miss = Версия ошибочна: слово за { -keeper-ins }.
move-answer-weak_hit = Версия верна, но { -keeper } омрачает разгадку, Возможность или обе сразу.
move-answer-strong_hit = Версия верна, и Возможность открыта.
move-answer-critical = Версия верна, но там, куда ведёт Возможность, уже ждёт { -villain }.
move-special = Особый Ход

## Фазы и шаги

phase-dawn = { -Dawn }
phase-dawn-text = Время итогов: Награды, опыт и незаконченные дела.
phase-day = День
phase-day-text = Новые беды и время в них разобраться.
phase-dusk = Закат
phase-dusk-text = Пора решить, как пройдёт { -night }.
phase-night = { -Night }
phase-night-text = Опасные часы.
step-rewards = Награды
step-rewards-text = За { AGREE("mystery", m: "каждый", f: "каждую", n: "каждое") } только что { AGREE("mystery", m: "завершённый", f: "завершённую", n: "завершённое") } { -mystery-acc } { -hero-dat } положена одна Награда.
step-dawn_questions = { -Xp_question-many }
step-dawn_questions-text = Каждое «да» на отмеченный вопрос приносит очко опыта.
step-choose_questions = Смена { -xp_question-many-gen }
step-choose_questions-text = Сейчас { -hero-many } могут сменить свои вопросы по выбору.
step-dawn_moves = Ходы { -dawn-gen }
step-dawn_moves-text = Черёд рассветных особых Ходов.
step-dawn_keys = Сцены { -key-many-gen } на { -dawn-pre }
step-dawn_keys-text = Пауза для сцен { -key-many-gen }, которые ещё не отыграны. Их можно отложить до конца встречи.
step-new_mystery = { AGREE("mystery", m: "Новый", f: "Новая", n: "Новое") } { -mystery }
step-new_mystery-text = { -Keeper } вводит { AGREE("mystery", m: "новый", f: "новую", n: "новое") } { -mystery-acc }, если открытых ещё не слишком много.
step-day_play = Свободная игра Днём
step-day_play-text = Игроки говорят, что делают, а для поиска или риска делают Ход. Закат объявит { -keeper }.
step-dusk_moves = Ходы Заката
step-dusk_moves-text = Черёд закатных особых Ходов.
step-tape_vote = Голосование о { -tape-pre }
step-tape_vote-text = Как пройдёт { -night }, решает голосование. Если голоса разделились, последнее слово за { -keeper-ins }.
step-night_plans = Планы на { -night-acc }
step-night_plans-text = Все по очереди говорят, где { -night } застанет их { -hero-many-acc }.
step-dusk_keys = Сцены { -key-many-gen } на Закате
step-dusk_keys-text = Пауза для сцен { -key-many-gen }, которые ещё не отыграны. Их можно отложить до конца встречи.
step-present_tape = Начало { -tape-gen }
step-present_tape-text = Звучит вступление, и { -keeper } назначает { -fragment-many-dat } рассказчиков.
step-night_play = Свободная игра { -night-ins }
step-night_play-text = Игроки говорят, что делают, а для поиска или риска делают Ход. { -Keeper } объявит { -dawn-acc }.
step-tape_fragment = { -Fragment } { -tape-gen }
step-tape_fragment-text = Один из игроков рассказывает очередную часть.
step-tape_scenes = Круг сцен
step-tape_scenes-text = { -Keeper } ставит сцены так, чтобы по одной досталось всем. Когда { -fragment-many } кончаются, кончается и { -night }.
