def test_the_odds_of_a_move_follow_from_the_fields_it_would_be_sent_with(keeper):
    items = [{"name": "A camera"}]
    mira = keeper.post("/characters", name="Mira", boost="reason", items=items)["result"]
    shaken = keeper.post(f"/characters/{mira['id']}/conditions", text="Shaken")["result"]["id"]
    camera = mira["items"][0]["id"]

    def rests_on(**roll):
        odds = keeper.get("/odds", ability="Мышление", **roll)
        return odds["modifier"], odds["mode"]

    assert rests_on() == (2, "normal")
    assert rests_on(item_id=camera, modifier=-1) == (1, "advantage")
    assert rests_on(condition_id=shaken) == (2, "disadvantage")
    assert rests_on(item_id=camera, condition_id=shaken) == (2, "normal")
    assert keeper.get("/odds", ability="vitality", item_id=camera)["hit"] == 174 / 216


def test_the_odds_of_a_theory_count_clues_against_complexity_and_keep_secrets(keeper):
    player = keeper.invite("Robin")
    questions = [{"text": "Who?", "complexity": 6}]
    mystery = keeper.post("/mysteries", title="The Bell", questions=questions)["result"]
    path = f"/odds?question_id={mystery['questions'][0]['id']}&clues_used=6"

    assert player.refused("GET", path)["code"] == "not_found"
    keeper.post(f"/mysteries/{mystery['id']}/present")
    assert player.get(path)["hit"] == 21 / 36
