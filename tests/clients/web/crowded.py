"""A table in mid-play, in Russian, where every name is as long as it may be and has no break."""

from degoya.cli.demo import demo_pack
from degoya.game.model import NAME_LENGTH
from tests.support.client import sign_up


def unbroken(start):
    return start.ljust(NAME_LENGTH, "ш")


def crowded_table(url, game):
    """Its Keeper and a player. Each has prompts waiting, and rolls are open."""
    keeper = sign_up(url, unbroken("Хранитель"))
    made = keeper.post("/v1/campaigns", name=unbroken("Лето"), ruleset=game, locale="ru")
    keeper = keeper.but(campaign_id=made["result"]["id"])
    pack = keeper.call("POST", "/pack", content=demo_pack(game, "ru").read_bytes())["result"]
    player, other = keeper.invite(unbroken("Саша")), keeper.invite(unbroken("Женя"))
    playbooks = [{"playbook": each["id"]} for each in keeper.get("/rules")["playbooks"]]
    own, others = (
        client.post("/characters", name=unbroken(name), **playbook)["result"]["id"]
        for client, name, playbook in zip(
            (player, other), ("Мира", "Юна"), playbooks or [{}, {}], strict=False
        )
    )
    keeper.post(f"/mysteries/{pack['mysteries'][-1]['id']}/present", character_id=own)
    long = unbroken("Слово")
    keeper.post(
        "/mysteries",
        title=long,
        status="active",
        force=True,
        questions=[{"text": long, "complexity": 2}],
        clues=[{"text": long, "status": "found"}, {"text": long}],
        elements=[{"kind": "side_character", "name": long, "revealed": True}],
    )
    keeper.post("/counters", name=long, revealed=True)
    keeper.post("/safety/boundaries", kind="veil", text=long)
    for part, field in (("items", "name"), ("conditions", "text"), ("special-moves", "name")):
        keeper.post(f"/characters/{own}/{part}", **{field: long})
    player.post("/notes", text=long)
    other.post("/messages", text=long, to_seat_ids=[player.get()["me"]["seat_id"]])
    player.post("/rolls", expression=f"12d6 # {long}")
    abilities = player.get(f"/characters/{own}")["abilities"]
    [reason] = (each["value"] for each in abilities if each["id"] == "reason")
    roll = {"ability": "reason", "force": True}
    keeper.post("/moves/meddling", character_id=others, description=long, dice=[5, 5], **roll)
    keeper.post("/moves/day", character_id=others, fear=long, dice=[1, 1], **roll)
    keeper.post("/moves/day", character_id=own, fear=long, dice=[5, 5 - reason], **roll)
    return keeper, player
