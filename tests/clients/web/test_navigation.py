"""Finding one's way: addresses, Back, drafts, badges and a crowded Board."""

import re

from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table


def test_the_page_works_under_a_path_prefix(arrive, keeper):
    home, strays = f"{keeper.url}/games/degoya/", []

    def proxy(route):
        if not route.request.url.startswith(home):
            strays.append(route.request.url)
        route.continue_(url=route.request.url.replace("/games/degoya", ""))

    sam = arrive("about:blank")
    sam.page.route("**/*", proxy)
    sam.page.goto(home)
    sam.fill({"Your name": "Sam"}, sam.page)
    sam.press("Start as the Keeper")
    sam.press("Invite players")
    link = sam.take_link()
    assert link.startswith(f"{home}#invite=")
    sam.page.goto(link)
    sam.join("Robin")
    assert strays == []


def test_back_and_a_reload_keep_to_the_table(arrive, keeper):
    sam = at_table(arrive, keeper, **PHONE)
    board, table = sam.panel("Board"), sam.panel("Table")
    sam.page.reload()
    sam.press("Settings", table)
    sam.page.go_back()
    expect(sam.dialog).to_have_count(0)
    expect(table).to_be_visible()
    sam.press("Rules")
    sam.press("Close")
    sam.page.go_back()
    expect(board).to_be_visible()
    sam.page.go_back()
    expect(sam.story).to_be_visible()


def test_a_bookmark_from_the_first_release_still_finds_its_seat(arrive, keeper):
    sam = at_table(arrive, keeper)
    sam.page.goto(f"{keeper.url}/#seat=another")
    expect(sam.page.get_by_role("alert")).to_contain_text("does not hold that seat")
    sam.page.goto(f"{keeper.url}/#seat={keeper.get()['me']['seat_id']}")
    expect(sam.clock).to_contain_text("The Summer of Static")


def test_drafts_outlast_escape_close_back_and_a_reload(arrive, keeper):
    sam = at_table(arrive, keeper)
    sam.panel("Prep")
    typed = {"Title": "Story Hour", "Fragments 2": "A puppet\nwaves."}
    sam.press("+ Tape")
    sam.fill(typed | {"Status": "Found"})
    escape, close = lambda: sam.page.keyboard.press("Escape"), lambda: sam.press("Close")
    for interrupt in (escape, close, sam.page.go_back, sam.page.reload):
        interrupt()
        expect(sam.dialog).to_have_count(0)
        sam.press("+ Tape")
        for label, text in typed.items():
            expect(sam.dialog.get_by_label(label, exact=True)).to_have_value(text)
    sam.save({})
    assert keeper.get("/tapes")[0]["status"] == "found"
    sam.press("+ Tape")
    expect(sam.dialog.get_by_label("Title")).to_have_value("")
    sam.press("Close")

    sam.press("Paste a mystery")
    sam.fill({"Text of the mystery": "Half a myst"})
    sam.page.reload()
    sam.press("Paste a mystery")
    expect(sam.dialog.get_by_label("Text of the mystery")).to_have_value("Half a myst")
    sam.press("Discard")
    expect(sam.dialog.get_by_label("Text of the mystery")).to_have_value("")


def test_a_refused_file_can_be_put_away_for_the_example(arrive, keeper):
    sam = at_table(arrive, keeper)
    sam.excuse("422")
    sam.press("Paste a mystery", sam.panel("Prep"))
    pdf = {"name": "book.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7\n"}
    sam.dialog.get_by_label("Or a file").set_input_files(pdf)
    sam.press("Preview")
    expect(sam.dialog.get_by_role("alert")).to_contain_text("PDF")
    sam.press("Put the file away")
    expect(sam.dialog.get_by_role("alert")).to_have_count(0)
    sam.click(sam.dialog.get_by_text("How to write one"))
    example = keeper.get("/paste-examples")["mystery"]
    expect(sam.dialog.locator("p.copyable")).to_have_text(example)
    sam.fill({"Text of the mystery": example})
    sam.press("Preview")
    public = sam.dialog.get_by_role("region", name="Players will see")
    expect(public).to_contain_text(example.splitlines()[0].lstrip("# "))
    sam.audit()


def test_tabs_show_unseen_news_and_an_answer_keeps_the_focus(arrive, keeper):
    robin = keeper.invite("Robin")
    id = robin.post("/characters", name="Mira")["result"]["id"]
    mira = at_table(arrive, robin, **PHONE)
    badges = mira.page.get_by_role("navigation").locator("button:has(.count)")
    keeper.post("/clues", text="A secret")
    keeper.post("/clues", text="A mop", status="found")
    keeper.post(f"/characters/{id}/conditions", text="Shaken")
    expect(badges).to_have_text(["Board New: 1", "Sheets New: 1"])
    mira.panel("Board")
    mira.page.reload()
    expect(badges).to_have_text(["Sheets New: 1"])

    keeper.post("/phase/advance", to="night_plans", force=True)
    mira.press("Over to you: A plan for the Night")
    mira.press("I said it aloud")
    expect(mira.page.locator(".dock")).to_be_focused()


def test_an_away_player_is_told_why_there_are_no_moves(arrive, keeper):
    robin = keeper.invite("Robin")
    robin.patch(f"/characters/{robin.post('/characters', name='Mira')['result']['id']}", away=True)
    mira = at_table(arrive, robin, **PHONE)
    mira.sees(mira.page.get_by_text("Mira is away", exact=True))
    expect(mira.page.locator(".moves button")).to_have_count(0)
    mira.press("Come back")
    mira.press("Day Move")


def test_the_odds_follow_a_modifier_as_it_is_typed(arrive, keeper):
    robin = keeper.invite("Robin")
    robin.post("/characters", name="Mira", boost="reason")
    mira = at_table(arrive, robin)
    mira.press("Day Move")
    mira.dialog.get_by_role("radio", name="Reason").check()
    expect(mira.dialog).to_contain_text("83% to hit")
    mira.click(mira.dialog.get_by_text("Change the roll"))
    mira.fill({"Modifier": "\N{MINUS SIGN}3"})
    expect(mira.dialog).to_contain_text("42% to hit")
    mira.save({}, "Roll the dice")
    assert keeper.get("/moves")[0]["roll"]["modifiers"][-1]["value"] == -3


def test_three_mysteries_and_sixty_clues_fit_a_phone(arrive, keeper):
    for title in ("The Bell", "The Pool", "The Mast"):
        clues = [{"text": f"Trace {n} of {title}", "status": "found"} for n in range(20)]
        questions = [{"text": f"Who is behind {title}?", "complexity": 6}]
        keeper.post("/mysteries", title=title, status="active", clues=clues, questions=questions)
    names = [f"Александра-Виктория Преображенская {n}" for n in range(5)]
    for player in (players := [keeper.invite(name) for name in names]):
        player.post("/characters", name=names[players.index(player)])
    mira = at_table(arrive, players[0], **PHONE)
    board = mira.panel("Board")
    expect(board.get_by_role("article")).to_have_count(3)
    mira.sees(board.get_by_role("article").last)

    mira.click(board.get_by_role("button", name="The Pool"))
    expect(board.locator(".clue")).to_have_count(6)
    mira.fill({"Search the Board": "mast TRACE 17"}, board)
    expect(board.locator(".clue")).to_have_text(["Trace 17 of The Mast"])
    mira.fill({"Search the Board": "", "What to show": "Questions"}, board)
    expect(board.get_by_role("heading", level=3)).to_have_count(3)
    expect(board.locator(".clue")).to_have_count(0)
    mira.audit()

    mira.click(board.get_by_role("button", name="Build a theory").first)
    for number, odds in ((0, "3%"), (19, "8%"), (10, "17%")):
        mira.dialog.get_by_label(f"Trace {number} of").check()
        mira.sees(mira.dialog.get_by_text(re.compile(f"^{odds} to hit")))
    mira.press("Close")
    keeper.post("/phase/advance", to="night_plans", force=True)
    expect(mira.clock).to_contain_text("Waiting for you")
    assert mira.clock.bounding_box()["height"] < 110
