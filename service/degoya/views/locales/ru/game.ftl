### Всё, что игра говорит по ходу: журнал, обращения, отказы и термины, из которых они собираются.
###
### `$has_x` равно yes, когда `$x` задано. В обращении `$character` — тот, кого спрашивают, а если
### Хранителя спрашивают о Ходе — тот, кто его сделал.
### Имена не склоняются, а род неизвестен: имя стоит подлежащим, обращением или после двоеточия,
### глагол — в настоящем времени. Значения переменных всегда в именительном падеже.

## События: Правки

event-part_added = { $part ->
    [character] { arrival }
    [condition] { $owner } получает { -condition-acc } «{ $caption }».
    [item] { $owner } получает предмет: { $caption }.
    [special_move] { $owner } получает Ход «{ $caption }».
    [mystery] { -Keeper } готовит { -mystery-acc } «{ $caption }».
    [question] Новый Вопрос в { -mystery-pre } «{ $owner }»: { $caption }
    [reward] Новая Награда за { -mystery-acc } «{ $owner }»: { $caption }
    [element] Новое в { -mystery-pre } «{ $owner }»: { $caption }
    [clue] { -Keeper } записывает { -clue-acc }: { $caption }
    [tape] { -Keeper } готовит { -tape-acc } «{ $caption }».
    [boundary] { $sort ->
        [line] Проведена граница: { $caption }
       *[veil] Опущена вуаль: { $caption }
    }
    [mystery_move] В { -mystery-pre } «{ $owner }» всем доступен Ход: { $caption }
    [counter] Новый счётчик: «{ $caption }».
   *[lore] { -Lore }: { $caption }
}
event-part_updated = { $has_fields ->
    [yes] Правка: { $thing } «{ $caption }». Что изменилось: { $fields }.
   *[no] Без изменений: { $thing } «{ $caption }».
}
event-part_removed = { $part ->
    [condition] { $owner } снимает { -condition-acc } «{ $caption }».
   *[other] Из игры убирается { $thing } «{ $caption }».
}

## События: Ходы

event-move_made = { $move_kind ->
    [answer] { $character } выдвигает версию по Вопросу «{ $subject }».
    [nostalgic] { $several ->
        [yes] { sharing-with-several }
       *[no] { sharing }
    }
    [special] { $character } применяет Ход «{ $subject }».
   *[other] { makes-move }
}{ $has_words ->
    [yes] {" "}{ $move_kind ->
        [day] Страх: «{ $words }»
        [night] Страх: «{ $words }»
       *[other] «{ $words }»
    }
   *[no] {""}
}{ $has_clues ->
    [yes] {" "}В её основе: { $clues }.
   *[no] {""}
}
event-roll_lifted = { $character } поднимает бросок на ступень. { $tier }.
event-outcome_reached = { $character } узнаёт исход: { $words }
event-backed_down = { $character } отступает.
event-move_cancelled = { $character } не доводит Ход до конца: он отменён.
event-key_pledged = { $character } обещает { -turn } { -key-acc }: «{ $key }».
event-pledges_voided = Эти обещания больше не в счёт: { $characters }.
event-prompt_answered = { $choice ->
    [go_on] { $speaker } продолжает.
    [agree] { $speaker } соглашается.
    [disagree] { $speaker } возражает.
    [decline] { $speaker } отказывается { -turn } { -key-acc }.
    [pass] { $speaker } пропускает Ход.
    [watch] { vote-for-tape }
    [skip] { vote-against-tape }
    [named_frame] { $speaker } голосует за вариант «{ $frame }».
   *[other] { $speaker } { $prompt_kind ->
        [advancement] решает, куда расти
        [ask] отвечает
        [assign_fragments] назначает рассказчиков
        [benefit] описывает нежданную выгоду
        [bonus] добавляет ещё одну находку
        [choice] делает выбор
        [choose_questions] выбирает { -xp_question-many-acc }
        [clear_condition] решает, снять ли { -condition-acc }
        [clue] описывает находку
        [complication] добавляет осложнение
        [consequence] описывает последствия
        [dawn_questions] отвечает на { -xp_question-many-acc }
        [describe] рассказывает, как всё вышло
        [end_scene] завершает сцену
        [epilogue] рассказывает эпилог
        [expose] предупреждает о риске
        [farewell] прощается
        [fragment] рассказывает { -fragment-acc }
        [go_on] принимает решение
        [key_scene] рассказывает сцену { -key-gen }
        [narrate_clue] вплетает { -clue-acc } в сцену
        [new_mystery] решает, пора ли вводить { AGREE("mystery", m: "новый", f: "новую", n: "новое") } { -mystery-acc }
        [night_plan] делится планами на { -night-acc }
        [opening_question] отвечает на вступительный вопрос
        [paint_the_scene] добавляет к сцене свой штрих
        [phase_move] берётся за особый Ход
        [pledge_key] выбирает { -key-acc }
        [present_tape] делает выбор
        [reaction] рассказывает, чем обернулся провал
        [reward] решает, брать ли Награду
        [risk] идёт на риск
        [scene] ставит сцену
        [turn_key] выбирает { -key-acc }
        [worsen] объясняет, почему всё ещё страшнее
       *[other] высказывается на тему «{ $topic }»
    }{ $has_words ->
        [yes] :
       *[no] {"."}
    }
}{ $has_words ->
    [yes] {" "}«{ $words }»
   *[no] {""}
}
event-prompt_dismissed = { -Keeper } больше не ждёт ответа на тему «{ $topic }».

## События: Персонажи

event-presence_changed = { $retired ->
    [yes] { $character } покидает историю.
   *[no] { $away ->
        [yes] { $character } отсутствует.
       *[no] { $character } снова в игре.
    }
}
event-item_used = { $character } пускает в дело предмет «{ $item }»{ $marked ->
    [yes] {" "}и отмечает его.
   *[no] {"."}
}
event-condition_overflowed = Для { -condition-gen } «{ $words }» нет места, и { $character } расплачивается { -key-ins }.
event-key_turned = { $character } { -turn-does } { -key-acc }{ $cause ->
    [condition] {" "}вместо { AGREE("condition", m: "нового", f: "новой", n: "нового") } { -condition-gen }
    [cost] {" "}в уплату
   *[roll] {""}
}: «{ $key }».
event-ability_changed = { $character }: теперь { $ability } { $value }.
event-xp_gained = { $character } получает { $gained ->
    [one] { $gained } очко
    [few] { $gained } очка
   *[many] { $gained } очков
} опыта.
event-advancement_taken = { $character } выбирает развитие: «{ $advancement }».
event-pick_returned = { $has_owed_advancement ->
    [yes] { $character } может заново выбрать это развитие.
   *[no] { $character } может заново выбрать { -hero_move-acc }.
}
event-reward_taken = { $character } берёт Награду: { $reward }

## События: Расследование

event-mystery_presented = { AGREE("mystery", m: "Новый", f: "Новая", n: "Новое") } { -mystery }: «{ $title }».{ $has_intro ->
    [yes] {" "}{ $intro }
   *[no] {""}
}
event-mystery_resolved = { $abandoned ->
    [yes] { -Mystery } «{ $title }» остаётся без развязки.
   *[no] { mystery-resolved }
}
event-clue_found = { $arc ->
    [yes] { -Arc_clue }: { $clue }
   *[no] { $has_mystery ->
        [yes] { -Clue } к { -mystery-dat } «{ $mystery }»: { $clue }
       *[no] { -Clue }: { $clue }
    }
}
event-question_answered = Вопрос «{ $question }» решён.{ $has_answer ->
    [yes] {" "}Разгадка: «{ $answer }».
   *[no] {""}
}{ $has_opportunity ->
    [yes] {" "}Возможность: { $opportunity }
   *[no] {""}
}{ $big_man ->
    [yes] {" "}{ villain-awaits }
   *[no] {""}
}
event-theory_failed = Версия по Вопросу «{ $question }» ошибочна.
event-answer_complicated = В Вопросе «{ $question }» кроется подвох. { $twists }{ $has_complication ->
    [yes] {" "}«{ $complication }»
   *[no] {""}
}
event-opportunity_pursued = Разгадав Вопрос «{ $question }», { -hero-many } переходят к делу.{ $has_opportunity ->
    [yes] {" "}{ $opportunity }
   *[no] {""}
}{ $has_twists ->
    [yes] {" "}{ $twists }
   *[no] {""}
}{ $has_complication ->
    [yes] {" "}«{ $complication }»
   *[no] {""}
}

## События: Кассеты

event-tape_decided = { $watching ->
    [yes] { $has_frame ->
        [yes] { chosen-tonight }
       *[no] { tape-tonight }
    }
   *[no] { no-tape-tonight }
}
event-tape_presented = { tape-begins }{ $has_intro ->
    [yes] {" "}{ $intro }
   *[no] {""}
}
event-fragments_assigned = «{ $title }» по очереди рассказывают: { $characters }.
event-scene_framed = В центре внимания: { $characters }.

## События: Время

event-phase_began = Идут { $day ->
    [1] первые
    [2] вторые
    [3] третьи
    [4] четвёртые
    [5] пятые
    [6] шестые
    [7] седьмые
    [8] восьмые
    [9] девятые
    [23] 23-и
    [33] 33-и
    [43] 43-и
   *[other] { $day }-е
} сутки. Наступает { $phase }.
event-step_began = Далее: { $step }{ $has_fragment ->
    [yes] {" "}({ $fragment }).
   *[no] {"."}
}
event-clock_set = { -Keeper } переводит календарь: день { $day }, встреча { $session }.
event-session_ended = Встреча { $session } окончена.{ $has_words ->
    [yes] {" "}{ $words }
   *[no] {""}
}

## События: Эффекты и домашние правила

event-effect_told = { $words }
event-effect_skipped = { $reason ->
    [limit] Эффект пропущен: для того, что он добавляет, нет места.
   *[chain] Часть эффектов пропущена: их слишком много сразу.
}
event-move_locked = Ход «{ $name }» закрыт { $until ->
    [mystery_resolved] { until-resolved }
    [session_end] до конца встречи
    [dawn] до { -dawn-gen }
   *[restored] до решения { -keeper-gen }
}.
event-move_restored = Ход «{ $name }» снова доступен.
event-items_unmarked = { $character } снимает отметки со всех предметов.
event-reward_held = { $character } отсутствует, и Награда подождёт.

## События: Раскрытия, счётчики и наборы

event-element_revealed = { $has_name ->
    [yes] { $element_kind ->
        [threat] { -Threat } даёт о себе знать: { $name }.
        [danger] Появляется опасность: { $name }.
        [location] Новое место: { $name }.
        [side_character] В истории появляется новое лицо: { $name }.
       *[moment] Кое-что происходит: { $name }.
    }
   *[no] { $element_kind ->
        [threat] { -Threat } даёт о себе знать.
        [danger] Появляется опасность.
        [location] Новое место.
        [side_character] В истории появляется новое лицо.
       *[moment] Кое-что происходит.
    }
}{ $has_words ->
    [yes] {" "}{ $words }
   *[no] {""}
}{ $has_question ->
    [yes] {" "}Обрисуйте сцену: { $question }
   *[no] {""}
}
event-question_revealed = У { -mystery-gen } «{ $title }» появляется новый Вопрос, Сложность { $complexity }: { $question }
event-lore_revealed = { -Lore }: { $words }
event-opening_question_asked = { $has_speaker ->
    [yes] Вступительный вопрос, отвечает { $speaker }: { $question }
   *[no] Вступительный вопрос для { AGREE("hero", m: "одного", f: "одной", n: "одного") } из { -hero-many-gen }: { $question }
}
event-counter_revealed = Начат отсчёт: на счётчике «{ $name }» — { $value }.
event-counter_moved = { $has_character ->
    [yes] { $character }: на счётчике «{ $name }» теперь { $value }.
   *[no] На счётчике «{ $name }» теперь { $value }.
}
event-threshold_reached = Счётчик «{ $name }» доходит до отметки { $at }.{ $has_layer ->
    [yes] {" "}Открывается слой { $layer } { -arc-gen }.
   *[no] {""}
}{ $has_words ->
    [yes] {" "}{ $words }
   *[no] {""}
}
event-pack_loaded = { -Keeper } загружает { $has_name ->
    [yes] набор «{ $name }»
   *[no] набор
}. { -Mystery-many-gen }: { $mysteries }; { -tape-many-gen }: { $tapes }; { -lore-many-gen }: { $lore }; счётчиков: { $counters }.

## Обращения: Заголовки

kind-advancement = Развитие
kind-assign_fragments = { -Fragment-many }
kind-benefit = Выгода
kind-bonus = { -Tape } или { -lore }
kind-choose_questions = Смена { -xp_question-many-gen }
kind-clear_condition = Снятие { -condition-gen }
kind-clue = { -Clue }
kind-complication = Осложнение
kind-consent = Согласие с версией
kind-consequence = Последствия
kind-dawn_questions = { -Xp_question-many }
kind-describe = Как это выглядит
kind-end_scene = Конец сцены
kind-expose = Риск
kind-fragment = { -Fragment }
kind-go_on = Продолжить или отступить
kind-key_scene = Сцена { -key-gen }
kind-new_mystery = { AGREE("mystery", m: "Новый", f: "Новая", n: "Новое") } { -mystery }
kind-night_plan = План на { -night-acc }
kind-phase_move = Особый Ход
kind-pledge_key = Обещание { -key-gen }
kind-present_tape = Выбор { -tape-gen }
kind-reaction = Реакция
kind-reward = Награда
kind-scene = Сцена
kind-tape_decision = Решающий голос
kind-tape_vote = Голосование о { -tape-pre }
kind-turn_key = Выбор { -key-gen }
kind-worsen = Страшнее, чем казалось

## Обращения: Ходы

prompt-reaction = { $character } терпит неудачу. Чем отвечает мир?
prompt-expose = Под какой удар подставится { $character }, если пойдёт до конца?
prompt-go_on_exposed = { $character }, теперь риск известен. Продолжаете или отступаете?
prompt-consequence = { $character } идёт до конца. К чему это приводит?
prompt-describe = { $character }, у вас получается. Что мы видим?
prompt-benefit = Что { $character } выигрывает сверх задуманного?
prompt-complication = { $character } справляется, но не всё гладко. В чём подвох?
prompt-worsen = { $has_fear ->
    [yes] { $character } боится вот чего: «{ $fear }» — но правда страшнее. Какова она?
   *[no] Правда страшнее, чем думает { $character }. Какова она?
}
prompt-go_on = { $character }, кости ещё не брошены. Продолжаете или отступаете?
prompt-clue = { $character } находит { -clue-acc }.{ $has_source ->
    [yes] {" "}Источник — «{ $source }».
   *[no] {""}
}{ $has_search ->
    [yes] {" "}Что искали: «{ $search }».
   *[no] {""}
}{ $unattached ->
    [yes] {" "}Ни к { AGREE("mystery", m: "какому", f: "какой", n: "какому") } { -mystery-dat } это не привязано.
   *[no] {""}
} Выберите из заготовок или запишите { AGREE("clue", m: "новый", f: "новую", n: "новое") }.
prompt-consent = { $mover } выдвигает версию по Вопросу «{ $question }». Шанс успеха — { $percent }%. { $character }, вы её поддерживаете?{ $has_theory ->
    [yes] {" "}Она такова: «{ $theory }».
   *[no] {""}
}{ $has_clues ->
    [yes] {" "}В её основе: { $clues }.
   *[no] {" "}{ -Clue-many-gen } в ней нет.
}
prompt-go_on_with_theory = { $character }, возражений нет. Проверяете броском версию по Вопросу «{ $question }»? Шанс успеха — { $percent }%.{ $has_clues ->
    [yes] {" "}В её основе: { $clues }.
   *[no] {" "}{ -Clue-many-gen } в ней нет.
}
prompt-twist = Версия по Вопросу «{ $question }» верна, но есть подвох. Он в разгадке, в Возможности или и там, и там?
prompt-clear_condition = { $character }, помогает ли эта минута снять { AGREE("condition", m: "один", f: "одну", n: "одно") } из ваших { -condition-many-gen }?
prompt-phase_move = { $character }, применяете сейчас Ход «{ $move }»?{ $has_text ->
    [yes] {" "}{ $text }
   *[no] {""}
}

## Обращения: Ключи и развитие

prompt-turn_key = { $character }, для { AGREE("condition", m: "нового", f: "новой", n: "нового") } { -condition-gen } у вас нет места. { AGREE("key", m: "Какой", f: "Какую", n: "Какое") } { -key-acc } вы решаете { -turn }?
prompt-pledge_key = { $character }, результат поднимется на ступень, только если все согласятся { -turn } по { -key-dat }. Что обещаете вы?
prompt-key_scene = { $character }, до конца встречи за вами сцена: «{ $key }».{ $has_scene ->
    [yes] {" "}{ $scene }
   *[no] {""}
}
prompt-advancement = { $character }, шкала опыта заполнена. Какое развитие выбираете? Для собственного Хода впишите название, а со следующей строки — текст.

## Обращения: Шаги

prompt-reward = { $character }, { -mystery } «{ $mystery }» позади. Берёте ли вы Награду и какую?
prompt-dawn_questions = { $character }, на какие из этих вопросов вы можете ответить «да»?{ $resolved ->
    [yes] {" "}{ resolved-is-counted }
   *[no] {""}
}
prompt-choose_questions = { $character }, выберите { $count ->
    [one] { $count } вопрос
    [few] { $count } вопроса
   *[many] { $count } вопросов
} на новый день. Если не выбрать ничего, останутся прежние.
prompt-new_mystery = Начинается ли сегодня { AGREE("mystery", m: "новый", f: "новая", n: "новое") } { -mystery }?
prompt-night_plan = { $character }, как вы проведёте { -night-acc }?
prompt-assign_fragments = «{ $title }» — это { $count ->
    [one] { $count } { -fragment }
    [few] { $count } { -fragment-gen }
   *[many] { $count } { -fragment-many-gen }
}. Кто рассказывает и в каком порядке? Если назвать не всех, они будут чередоваться, а если никого — очередь пойдёт по кругу.
prompt-fragment = { narrate-fragment }{ $has_text ->
    [yes] {" "}{ $text }
   *[no] {""}
}
prompt-scene = Поставьте сцену. Своей очереди ещё ждут: { $owed }.
prompt-end_scene = Завершите сцену, когда все успеют себя проявить. В сцене: { $characters }.

## Обращения: Варианты ответа

choice-go_on = Продолжить
choice-back_down = Отступить
choice-agree = Согласиться
choice-disagree = Возразить
choice-decline = Отказаться
choice-use = Применить
choice-pass = Пропустить
choice-skip = Не сегодня
choice-complication = Осложнение в разгадке
choice-dangerous_opportunity = Более опасная Возможность
choice-new-clue = { AGREE("clue", m: "Новый", f: "Новая", n: "Новое") } { -clue } к { -mystery-dat } «{ $mystery }»
choice-tape = { AGREE("tape", m: "Новый", f: "Новая", n: "Новое") } { -tape } (впишите название)
choice-lore = { -Lore } (впишите текст)
choice-raise = { $ability } { $by }

## Обращения: Чего ждёт стол

waiting-for = { $has_debts ->
    [yes] { $step }. Ещё должны ответить: { $debts }.
   *[no] { $step }: игра идёт, пока { -keeper } не объявит следующий шаг.
}
waiting-from = { $who } ({ $topic })
waiting-keeper = { -keeper }

## Обращения: Эффекты и домашние правила

key-is-waived = { $text } Для вас это отчасти или целиком отменяет запись на вашем листе.
warning-retire = { AGREE("hero", m: "Ваш", f: "Ваша", n: "Ваше") } { -hero } навсегда покинет историю.
warning-unseen = { AGREE("hero", m: "Вашего", f: "Вашу", n: "Ваше") } { -hero-acc } больше никто не заметит и не вспомнит.
kind-ask = Вопрос
kind-choice = Выбор
kind-narrate_clue = { -Clue } для { -tape-gen }
prompt-ask = { $character }{ $has_source ->
    [yes] {" "}({ $source }):
   *[no] {":"}
} { $question }
prompt-ask_keeper = { $has_character ->
    [yes] { $character }{ $has_source ->
        [yes] {" "}({ $source }).
       *[no] {"."}
    }{" "}
   *[no] { $has_source ->
        [yes] { $source }.{" "}
       *[no] {""}
    }
}{ $question }
prompt-choice = { $character }{ $has_source ->
    [yes] {" "}({ $source })
   *[no] {""}
} { $asks ->
    [item] — назовите предмет, который получаете.
    [ability] — какая Характеристика меняется?
    [move] — впишите название Хода, а со следующей строки — его текст.
    [teach] — этот Ход узнают все. Впишите его название, а со следующей строки — текст.
    [ordinary_clue] — выберите { -arc_clue-acc }: отныне это просто { -clue }.
    [latchkey_move] — { AGREE("hero_move", m: "какой", f: "какую", n: "какое") } { -hero_move-acc } вы берёте?
    [clear_condition] — { AGREE("condition", m: "какой", f: "какую", n: "какое") } { -condition-acc } вы снимаете?
    [lose_item] — с каким предметом вы расстаётесь?
    [picks] — выберите из этого списка { $picks }.
   *[option] — что вы выбираете? Если нужны имя или слова, впишите их.
}
prompt-keeper_choice = { $has_character ->
    [yes] { $character }{ $has_source ->
        [yes] {" "}({ $source }).
       *[no] {"."}
    }{" "}
   *[no] { $has_source ->
        [yes] { $source }.{" "}
       *[no] {""}
    }
}{ $asks ->
    [tape] { which-tape-turns-up }
   *[option] Что даёт { -keeper }?
}
prompt-extra_clue = { $has_character ->
    [yes] { $character } находит { -clue-acc }.
   *[no] Появляется { -clue }.
}{ $has_source ->
    [yes] {" "}Источник — «{ $source }».
   *[no] {""}
}{ $has_search ->
    [yes] {" "}Что искали: «{ $search }».
   *[no] {""}
}{ $unattached ->
    [yes] {" "}Ни к { AGREE("mystery", m: "какому", f: "какой", n: "какому") } { -mystery-dat } это не привязано.
   *[no] {""}
} Выберите из заготовок или запишите { AGREE("clue", m: "новый", f: "новую", n: "новое") }.
prompt-own_extra_clue = { $character }, у вас { -clue }.{ $has_source ->
    [yes] {" "}Источник — «{ $source }».
   *[no] {""}
}{ $has_search ->
    [yes] {" "}Что искали: «{ $search }».
   *[no] {""}
}{ $unattached ->
    [yes] {" "}Ни к { AGREE("mystery", m: "какому", f: "какой", n: "какому") } { -mystery-dat } это не привязано.
   *[no] {""}
} Запишите { AGREE("clue", m: "его", f: "её", n: "его") }.
prompt-narrate_clue = { $character }, { -clue-acc } «{ $clue }» знаете только вы. Когда { -night-ins } идёт { -tape }, вплетите находку в сцену, и о ней узнают остальные.
prompt-owe_key = { $character }, { $has_source ->
    [yes] «{ $source }» стоит вам { -key-gen }
   *[no] с вас { -key }
}. { AGREE("key", m: "Какой", f: "Какую", n: "Какое") } решаете { -turn }?
prompt-held_reward = { $character }, { -mystery } «{ $mystery }» { AGREE("mystery", m: "завершился", f: "завершилась", n: "завершилось") } без вас. Берёте ли вы Награду и какую?
choice-take-it = Принять
choice-other-move = Ход не из списка (впишите название)

## Обращения: Раскрытия, счётчики и наборы

kind-paint_the_scene = Обрисуйте сцену
kind-opening_question = Вступительный вопрос
prompt-paint_the_scene = { $character }, помогите обрисовать сцену{ $has_name ->
    [yes] {" "}({ $name }).
   *[no] {"."}
} { $question }
prompt-pick_opener = { -Mystery } «{ $mystery }» начинается с вопроса { AGREE("hero", m: "одному", f: "одной", n: "одному") } из { -hero-many-gen }: «{ $question }» Кто на него ответит?
prompt-opening_question = { $character }, { -mystery } «{ $mystery }» начинается с вопроса к вам. { $question }

## Обращения: Темп «по переписке»

prompt-scenes = Задайте сцены этого круга. Ждут: { $owed }. Отметьте тех, у кого сцена общая. У остальных будет по своей.
prompt-end_own_scene = { $character }, сцена ваша. Расскажите, что делаете, сделайте нужные Ходы, а потом закончите её.
choice-another-scene = Затем задать ещё одну общую сцену
waiting-notice = { $seat }, в кампании «{ $campaign }» ждут вас: { $topics }.

## Отказы: Правила

refusal-out-of-turn = { $why } { $waiting }
refusal-already-critical = Этот бросок — уже критический успех.
refusal-character-absent = { $retired ->
    [yes] { $character } больше не участвует в истории.
   *[no] { $character } сейчас отсутствует.
}
refusal-clue-found = { AGREE("clue", m: "Этот", f: "Эту", n: "Это") } { -clue-acc } уже нашли.
refusal-clue-not-gathered = Для версии годятся только найденные и не потраченные { -clue-many }: из { AGREE("mystery", m: "этого", f: "этой", n: "этого") } { -mystery-gen } или общие.
refusal-condition-held = { $character }: { AGREE("condition", m: "такой", f: "такая", n: "такое") } { -condition } на листе уже есть.
refusal-item-marked = Предмет «{ $item }» отмечен и не даёт преимущества, пока отметка не снята.
refusal-key-out-of-order = Ячейки { AGREE("key", m: "этого", f: "этой", n: "этого") } { -key-gen } идут по порядку. Сначала нужно { -turn } все предыдущие.
refusal-key-pledged = { AGREE("key", m: "Этот", f: "Эту", n: "Это") } { -key-acc } уже обещали для этого броска.
refusal-key-scene-owed = Сцены { -key-many-gen } нужно рассказать до конца встречи. Ещё в долгу: { $who }.
refusal-key-turned = { AGREE("key", m: "Этот", f: "Эту", n: "Это") } { -key-acc } уже { -turn-done }.
refusal-move-not-pending = Отменить можно только Ход, который ждёт броска.
refusal-move-pending = { $character } уже делает Ход, который ждёт броска. Сначала завершите или отмените его.
refusal-theory-pending = По этому Вопросу уже выдвинута версия. Сначала проверьте или отмените её.
refusal-mystery-not-active = { AGREE("mystery", m: "Этот", f: "Эта", n: "Это") } { -mystery } сейчас не в игре.
refusal-mystery-not-presented = { AGREE("mystery", m: "Этот", f: "Эту", n: "Это") } { -mystery-acc } ещё не ввели в игру, а после завершения { AGREE("mystery", m: "его", f: "её", n: "его") } увидят игроки. Сначала введите { AGREE("mystery", m: "его", f: "её", n: "его") } в игру или удалите.
refusal-mystery-presented = { AGREE("mystery", m: "Этот", f: "Эту", n: "Это") } { -mystery-acc } уже ввели в игру.
refusal-no-dice = У автоматического результата нет броска, который можно исправить. Отмените сам результат.
refusal-no-opportunity = { $status ->
    [pursued] Этой Возможностью уже воспользовались.
   *[open] На этот Вопрос ещё нет ответа, а значит, нет и Возможности.
}
refusal-no-tape = Это возможно, только когда идёт { -tape } и { -fragment-many } розданы.
refusal-no-uses-left = { $per ->
    [session] Этот Ход исчерпан до конца встречи.
    [day] Этот Ход исчерпан до { AGREE("dawn", m: "следующего", f: "следующей", n: "следующего") } { -dawn-gen }.
    [mystery] Этот Ход исчерпан до появления { AGREE("mystery", m: "нового", f: "новой", n: "нового") } { -mystery-gen }.
   *[campaign] Этот Ход исчерпан.
}
refusal-not-enough-clues = Для этого Вопроса { $needed ->
    [one] { AGREE("clue", m: "нужен", f: "нужна", n: "нужно") } { $needed } { -clue }
    [few] нужны { $needed } { -clue-gen }
   *[many] нужно { $needed } { -clue-many-gen }
}, а у вас { $held }.
refusal-not-rolled = Этот Ход ещё ждёт броска.
refusal-nothing-to-undo = Отменять нечего.
refusal-out-of-order = Перескочить к другой фазе или шагу можно только принудительно (force).
refusal-own-roll = { -Key } поднимает только бросок своего владельца.
refusal-prompt-closed = Здесь ответа больше не ждут.
refusal-question-closed = На этот Вопрос уже есть ответ.
refusal-roll-closed = Этот бросок закрыт.
refusal-step-blocked = Этот шаг пока нельзя завершить.
refusal-step-changed = Игра уже ушла с этого шага.
refusal-session-changed = Та встреча закончилась, сейчас идёт встреча { $session }.
refusal-closes-misses = После этого провал уже не исправить { -key-ins }: { $misses }.
refusal-closed-miss = { $character }, { $move }
refusal-still-secret = Пока { $thing } остаётся в секрете, так сделать нельзя. Сначала раскройте секрет игрокам.
refusal-tape-playing = Уже идёт { AGREE("tape", m: "другой", f: "другая", n: "другое") } { -tape }.
refusal-too-many-keys = За этим столом { -key-many } поднимают бросок самое большее на { $limit ->
    [one] { $limit } ступень
    [few] { $limit } ступени
   *[many] { $limit } ступеней
}.
refusal-too-many-mysteries = В игре уже { $limit ->
    [one] { $limit } { AGREE("mystery", m: "активный", f: "активная", n: "активное") } { -mystery }
    [few] { $limit } { AGREE("mystery", m: "активных", f: "активные", n: "активных") } { -mystery-gen }
   *[many] { $limit } активных { -mystery-many-gen }
}. Сначала завершите { AGREE("mystery", m: "один", f: "одну", n: "одно") } из них или откажитесь от { AGREE("mystery", m: "него", f: "неё", n: "него") }.

## Отказы: Эффекты и домашние правила

refusal-advancement-needed = { $character }: { AGREE("hero_move", m: "первый", f: "первая", n: "первое") } { -hero_move } уже есть. Чтобы взять ещё, нужно развитие.
refusal-condition-locked = { -Condition } «{ $condition }» снять нельзя.
refusal-joins-a-roll = Ход «{ $name }» действует только в другом броске. Укажите его в поле «using» того броска.
refusal-key-needs-a-roll = Без броска { -turn } { AGREE("key", m: "этот", f: "эту", n: "это") } { -key-acc } может только { -keeper }.
refusal-move-locked = { $until ->
    [mystery_resolved] Этот Ход закрыт { until-resolved }.
    [session_end] Этот Ход закрыт до конца встречи.
    [dawn] Этот Ход закрыт до { -dawn-gen }.
    [restored] Этот Ход закрыт до решения { -keeper-gen }.
   *[other] Этот Ход только что провален и закроется, если не поднять бросок { -key-ins }.
}
refusal-move-taken = Этим Ходом уже владеет { $character }.
refusal-not-its-phase = Этот Ход относится к другой фазе: { $phase }.
refusal-nothing-to-gain = { $character }: всё развитие уже заработано.
refusal-nothing-to-restore = Этот Ход не закрыт, и ни одно его применение не потрачено.
refusal-strands = После такой правки лист персонажа нарушал бы правила. { $character }: { $why }
refusal-tape-needed = Придётся подождать, пока { -night-ins } не начнётся { -tape }.
strands-ability = Характеристика выходит за предел { $limit }.
strands-conditions = { -condition-many-gen } уже { $count }.
strands-rule = на листе есть «{ $rule }», а правка это убирает.
strands-xp = опыта уже { $xp }, и шкала была бы заполнена.

## Отказы: Раскрытия, счётчики и наборы

refusal-revealed = За столом об этом уже знают.
refusal-pack-is-secret = В наборе есть секреты { -keeper-gen }, поэтому в режиме общего экрана он недоступен. Запросите его без этого режима.

## Термины

the-keeper = { -Keeper }
source-modifier = модификатор
source-clues = { -clue-many }
source-complexity = Сложность
twist-complication = У разгадки есть мрачная сторона.
twist-dangerous_opportunity = Возможность сопряжена с лишним риском.
unlabelled-tape = { -Tape } без названия
house-xp_track = шкала опыта
house-ability_limit = предел Характеристик
house-max_conditions = предел { -condition-many-gen }
house-max_active_mysteries = предел активных { -mystery-many-gen }
house-electives = число вопросов по выбору
house-usual_fragments = обычное число { -fragment-many-gen } { -tape-gen }
house-starting_abilities = начальные Характеристики
house-dawn_questions = { -xp_question-many }
house-key_groups = { -key-many }
house-keys = ячейки { -key-many-gen }
house-advancements = развитие
house-moves = каталог Ходов

## Термины: Объекты

thing-boundary = граница или вуаль
thing-campaign = кампания
thing-character = персонаж
thing-clue = { -clue }
thing-condition = { -condition }
thing-element = элемент { -mystery-gen }
thing-invite = приглашение
thing-item = предмет
thing-key = { -key }
thing-lore = { -lore }
thing-member = участник
thing-move = Ход
thing-mystery = { -mystery }
thing-part = часть кампании
thing-prompt = обращение
thing-question = Вопрос
thing-ref = внешняя метка (ref)
thing-reward = Награда
thing-route = маршрут
thing-seat = место за столом
thing-special_move = особый Ход
thing-tape = { -tape }
thing-token = токен
thing-version = версия
thing-house_rule = домашнее правило
thing-counter = счётчик
thing-mystery_move = Ход { -mystery-gen }
thing-note = заметка

## Термины: Поля, которые называет правка

field-abilities = Характеристики
field-ability = Характеристика
field-advancements = развитие
field-answer = ответ
field-boost = начальная прибавка
field-campaign_arc = { -arc }
field-complexity = Сложность
field-dawn_questions = { -xp_question-many }
field-fragments = { -fragment-many }
field-hidden = видимость
field-intro = вступление
field-item = предмет
field-keeper_notes = заметки { -keeper-gen }
field-key = { -key }
field-keys = { -key-many }
field-kind = вид
field-look = внешность
field-marked = отметка
field-mystery_id = { -mystery }
field-name = имя или название
field-opportunity = Возможность
field-outcomes = исходы
field-per = срок восстановления
field-pronouns = местоимения
field-reusable = можно ли применять снова
field-revealed = знают ли игроки
field-status = статус
field-takes_you_back = { -pastime }
field-text = текст
field-timing = время применения
field-title = название
field-uses = число применений
field-xp = опыт
field-effects = эффекты
field-helps = помогает ли в броске
field-locked = можно ли снять
field-only_in = фаза
field-counts = что считает
field-found_by = кто нашёл
field-if_ignored = что будет, если не вмешаться
field-opening_question = вступительный вопрос
field-question = вопрос к столу
field-thresholds = отметки
field-value = значение

## Термины: Правила, которые Хранитель может обойти

rule-already_critical = выше критического успеха бросок не поднять
rule-character_absent = участвуют только присутствующие персонажи
rule-clue_found = { -clue-acc } находят один раз
rule-clue_not_gathered = версия опирается только на собранные { -clue-many-acc }
rule-condition_held = { AGREE("condition", m: "один и тот же", f: "одну и ту же", n: "одно и то же") } { -condition-acc } дважды не получают
rule-item_marked = отмеченный предмет не даёт преимущества
rule-key_out_of_order = некоторые { -key-many } идут по порядку
rule-key_pledged = { -key-acc } обещают один раз
rule-key_scene_owed = сцены { -key-many-gen } рассказывают до конца встречи
rule-key_turned = { -key-acc } можно { -turn } один раз
rule-move_pending = ждать броска может только один Ход персонажа
rule-theory_pending = по Вопросу может ждать броска только одна версия
rule-mystery_not_active = { -mystery } { AGREE("mystery", m: "должен", f: "должна", n: "должно") } быть в игре
rule-mystery_presented = { -mystery-acc } вводят в игру один раз
rule-no_opportunity = Возможностью пользуются после ответа и только раз
rule-no_uses_left = число применений особого Хода ограничено
rule-not_enough_clues = на каждые два пункта Сложности { AGREE("clue", m: "нужен", f: "нужна", n: "нужно") } { -clue }
rule-not_own_roll = { -key } поднимает только бросок своего владельца
rule-out_of_order = шаги идут по порядку
rule-pledges_missing = чтобы поднять бросок версии, все присутствующие должны { -turn } по { -key-dat }
rule-question_closed = на Вопрос отвечают один раз
rule-step_blocked = шаг заканчивается, только когда получены все ответы
rule-too_many_conditions = число { -condition-many-gen } ограничено
rule-too_many_keys = число { -key-many-gen } на один бросок ограничено
rule-too_many_mysteries = число активных { -mystery-many-gen } ограничено
rule-wrong_phase = каждому Ходу — своё время суток
rule-advancement_needed = для { AGREE("hero_move", m: "следующего", f: "следующей", n: "следующего") } { -hero_move-gen } нужно развитие
rule-condition_locked = { AGREE("condition", m: "закреплённый", f: "закреплённую", n: "закреплённое") } { -condition-acc } не снимают
rule-joins_a_roll = некоторые Ходы действуют только в другом броске
rule-move_locked = закрытый Ход не применяют
rule-move_taken = у двух { -hero-many-gen } не бывает одного и того же Хода
rule-tape_needed = { -clue } { AGREE("hero", m: "невидимого", f: "невидимой", n: "невидимого") } { -hero-gen } приходит через { -tape-acc }
rule-already_revealed = всё открывается только один раз
