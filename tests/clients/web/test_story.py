"""A table that plays by post keeps the thread, and loses no input."""

from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table
from tests.support.furnished import character_of


def answer(keeper, kind, move_id, **body):
    [asked] = [p for p in keeper.get("/prompts") if (p["kind"], p["move_id"]) == (kind, move_id)]
    keeper.post(f"/prompts/{asked['id']}/answer", **body)


def test_overlapping_rolls_are_told_apart_and_writing_comes_first(arrive, keeper):
    keeper.patch("", settings={"pace": "post"})
    robin = keeper.invite("Robin")
    mira, june = character_of(robin), character_of(keeper.invite("Alex"), "June")
    rolls = [
        keeper.post("/moves/day", character_id=id, ability="reason", dice=[1, 1], fear=fear)
        for id, fear in ((mira, "The dog wakes"), (june, "The ice breaks"))
    ]
    answer(keeper, "reaction", rolls[0]["result"]["id"], text="It barks.")
    sam = at_table(arrive, keeper, **PHONE)
    threads = sam.story.locator(".thread")
    expect(threads.filter(has_text="The dog wakes")).to_contain_text("It barks.")
    expect(sam.story.locator("time").first).to_be_visible()

    card = sam.prompt("A reaction")
    expect(card).to_contain_text("The ice breaks")
    expect(card.locator(".primary")).to_be_disabled()
    sam.sees(sam.page.get_by_label("Message"))
    card.get_by_role("textbox").fill("It cracks.")
    sam.press("Answer", card)
    expect(threads.filter(has_text="The ice breaks")).to_contain_text("It cracks.")
    expect(threads).to_have_count(2)

    # A second roll closes the search, whose Clue is still owed.
    search = {"character_id": mira, "ability": "reason", "dice": [5, 5]}
    found = keeper.post("/moves/meddling", **search, description="I pry the locker open")
    keeper.post("/moves/day", **search, fear="The door jams")
    card = sam.prompt("A Clue")
    expect(card).to_contain_text("I pry the locker open")
    answer(keeper, "clue", found["result"]["id"], text="Chalk")
    expect(sam.story.get_by_text("Chalk")).to_have_count(1)
    expect(sam.panel("Log").get_by_text("Chalk")).to_have_count(1)


def test_slash_commands_a_lost_answer_and_an_x_card_that_was_slept_through(arrive, keeper):
    player, other = keeper.invite("Robin"), keeper.invite("Alex")
    character_of(player)
    robin = at_table(arrive, player)
    search = robin.page.get_by_role("button", name="Meddling Move", exact=True)
    expect(search).to_have_accessible_description("Look for a Clue")

    def say(line):
        robin.fill({"Message": line}, robin.page)
        robin.press("Send")

    say("/w Nobody I took it")
    expect(robin.page.get_by_role("alert")).to_contain_text("Nothing was sent")
    say("/me took it")
    expect(robin.confirmation.get_by_role("button", name="X-card")).to_be_visible()
    robin.confirm("Cancel")
    say("/w keeper I took it")
    expect(robin.story.locator(".whisper")).to_contain_text("Whisper to Sam")
    assert "I took it" in str(keeper.get("/log"))
    assert "took it" not in str(other.get("/log"))

    def lose_the_answer(route):
        route.fetch()
        route.fulfill(status=503, headers={"Retry-After": "0"})

    robin.excuse("503")
    robin.page.route("**/rolls", lose_the_answer)
    say("/r 3d6")
    robin.press("Leave it")
    robin.page.unroute("**/rolls")
    robin.press("Send")
    expect(robin.page.get_by_label("Message")).to_have_value("")
    assert [entry["command"] for entry in keeper.get("/log")["entries"]].count("roll_dice") == 1

    address = robin.page.url
    robin.page.goto(f"{keeper.url}/overlay/style.css")
    other.post("/safety/x-card", text="Spiders")
    keeper.post("/safety/x-card/acknowledge")
    robin.page.goto(address)
    expect(robin.confirmation).to_contain_text("Spiders")


def test_a_keeper_speaks_as_a_side_character_and_puts_a_players_theory(arrive, keeper):
    mira = character_of(keeper.invite("Robin"))
    keeper.post(
        "/mysteries",
        title="The Bell",
        status="active",
        questions=[{"text": "Who?", "complexity": 2}],
        clues=[{"text": "Chalk", "status": "found"}],
        elements=[{"kind": "side_character", "name": "The janitor", "revealed": True}],
    )
    sam = at_table(arrive, keeper)
    sam.press("Who speaks, and to whom: Sam")
    sam.save({"Speak as": "The janitor"}, "Done")
    sam.fill({"Message": "Go home."}, sam.page)
    sam.press("Send")
    expect(sam.story.locator(".said")).to_contain_text("The janitor · SamGo home.")
    sam.press("Build a theory")
    sam.save({"Chalk": True}, "Put it to the table")
    assert keeper.get("/moves")[0]["character_id"] == mira
