import json

from playwright.sync_api import expect

from tests.clients.foundry.world import press
from tests.support.client import start_campaign
from tests.support.server import free_port


def test_a_gm_starts_a_campaign_and_a_player_sits_down_with_one_click(world, server):
    gm, robin = world.enter("Sam", gm=True), world.enter("Robin")
    robin.run("day reason", "no seat")
    robin.run("start Mine", "for a GM")
    gm.run("start Static", "server's address")
    gm.set("url", f"{server.url}/")
    gm.run("start Static", "you are its Keeper")
    gm.run("start Again", "already has a campaign")
    gm.type("/degoya invite")
    robin.card("room at the table").get_by_role("button").dblclick()
    expect(robin.cards("room at the table").get_by_role("button")).to_have_count(0)
    robin.run("character Mira boost=Vitality", "Done")
    robin.run("day vitality", "+ 1 (Vitality)")
    gm.hear("Mira rolls")
    assert len(world.saying("Robin joins")) == 1
    for user in (gm, robin):
        (token,) = user.page.evaluate("game.settings.get('degoya', 'tokens')").values()
        assert token not in json.dumps(world.changes)


def test_typed_moves_carry_their_options_and_words(table, keeper):
    robin = table.robin
    keeper.post(f"/characters/{table.mira}/conditions", text="Shaken")
    keeper.post(f"/characters/{table.mira}/special-moves", name="Gut feeling", ability="presence")
    keeper.post("/characters", name="Theo")
    robin.run('day МЫШЛЕНИЕ item="tape deck" dice=1,4,6 the "dark" x=1', "4 + 6 + 1 (Reason) = 11")
    assert keeper.get("/moves")[0]["fear"] == 'the "dark" x=1'
    robin.run("meddling vitality condition=shak dice=1,4,6 modifier=-1", "= 5")
    robin.type('/degoya special "Gut feeling" +advantage dice=1,4,6')
    expect(robin.dialog).to_contain_text("This would close a miss")
    press(robin.dialog, "Gut feeling")
    robin.hear("(Presence) = 10")
    robin.run("nostalgic theo Dial-up", "Dial-up")
    table.gm.run("day reason as=Mira dice=2,2", "Mira rolls 2 + 2")
    robin.type("<p>/degoya day reason dice=3,3 fish &amp; chips</p>")
    press(robin.dialog, "Day Move")
    robin.hear("fish & chips")


def test_a_refused_move_opens_its_form_with_what_was_typed(table, keeper):
    table.robin.type("/degoya day reason item=Crowbar dice=9,1 the cellar")
    form = table.robin.dialog
    expect(form.get_by_role("alert")).to_contain_text("“Crowbar”")
    expect(form.get_by_label("What are you afraid")).to_have_value("the cellar")
    press(form, "Day Move")
    expect(form.get_by_role("alert")).to_contain_text("dice")
    form.get_by_label("Real dice").fill("6 1")
    press(form, "Day Move")
    table.robin.hear("Mira rolls 6 + 1 + 1 (Reason)")
    expect(form).to_have_count(0)

    table.robin.type("/degoya night reason")
    expect(form.get_by_role("alert")).to_contain_text("Night")
    expect(form.get_by_role("button", name="Override the rule")).to_have_count(0)
    table.gm.type("/degoya night reason as=Mira")
    press(table.gm.dialog, "Override the rule")
    table.gm.hear("Worse than feared")
    table.gm.type("/degoya advance")
    press(table.gm.dialog, "Override the rule")
    expect(table.gm.dialog).to_have_count(0)
    assert keeper.get("/clock")["step"] == "day_play"


def test_a_theory_picks_its_clues_on_a_form(table, keeper):
    question = {"text": "Who is calling?", "complexity": 2}
    mystery = keeper.post("/mysteries", title="The Mast", questions=[question], status="active")
    for text in ("Wet prints", "Silt"):
        keeper.post("/clues", text=text, status="found", mystery_id=mystery["result"]["id"])
    table.robin.type("/degoya answer")
    form = table.robin.dialog
    form.get_by_label("Theory").fill("The mayor")
    expect(form).to_contain_text("Who is calling?")
    form.get_by_label("Silt").check()
    form.get_by_label("Real dice").fill("6 5")
    press(form, "Answer a Question")
    expect(form).to_have_count(0)
    assert keeper.get("/questions")[0]["answer"] == "The mayor"
    assert [clue["status"] for clue in keeper.get("/clues")] == ["found", "spent"]


def test_another_game_is_played_from_its_actions(world, server):
    gm = world.enter("Sam", gm=True)
    gm.set("url", server.url)
    gm.run("start Fog game=the-between", "you are its Keeper")
    gm.type("/degoya character Mira")
    gm.dialog.get_by_role("button", name="Vessel").click()
    gm.dialog.get_by_role("button", name="Hunter").click()
    gm.hear("Mira")
    gm.type("/degoya act")
    gm.dialog.get_by_text("More", exact=True).click()
    expect(gm.dialog).to_contain_text("Information Move")
    press(gm.dialog, "Close")
    gm.run("meddling reason dice=1,1", "Information Move")
    expect(gm.card("Mira rolls")).to_contain_text("Put on a Mask")


def test_plain_dice_are_told_in_chat_unless_they_are_secret(world, table):
    table.robin.run("roll d2+700 +secret", "700")
    table.robin.run("roll 99999999d6", "expression")
    table.robin.run("roll 3d2 + 500", "3d2")
    table.gm.hear("3d2")
    assert not world.saying("700")


def test_safety_commands_name_nobody(world, table):
    for line in ("x No spiders", "line No clowns", "veil No dentists"):
        table.robin.run(line, "Done")
        words = line.partition(" ")[2]
        table.gm.hear(words)
        (message,) = world.saying(words)
        assert "Robin" not in json.dumps(message) and "Mira" not in json.dumps(message)


def test_mistakes_are_named_and_other_chat_is_left_alone(world, table, server):
    robin, elsewhere = table.robin, start_campaign(server.url)
    robin.run(f"join {elsewhere.post('/invites')['code']}", "another campaign")
    assert len(elsewhere.get("/seats")) == 1
    robin.run("constructor", "no command “constructor”")
    robin.run("day reason +luck", "no option “+luck”")
    robin.run("<b>x</b>", "“<b>x</b>”")
    robin.run("undo", "Keeper")
    robin.type("/degoya")
    expect(robin.dialog).to_contain_text("/degoya nostalgic")
    robin.type("/degoyas are hills")
    table.gm.hear("/degoyas are hills")
    assert len(world.saying("/degoya")) == 1


def test_invites_seat_a_table_whose_tokens_go_to_no_other_server(world, keeper):
    gm, robin = world.enter("Sam", gm=True), world.enter("Robin")
    gm.sit(keeper, seat_id=keeper.get()["me"]["seat_id"])
    robin.sit(keeper)
    robin.type("/degoya web")
    expect(robin.dialog.get_by_role("link")).to_contain_text("/#invite=")
    elsewhere = f"http://127.0.0.1:{free_port()}"
    gm.set("url", elsewhere)
    robin.page.wait_for_function(f"game.settings.get('degoya', 'url') === '{elsewhere}'")
    robin.run("day reason", "no seat")
