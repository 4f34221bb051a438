from types import SimpleNamespace

import pytest

from tests.clients.foundry.world import foundry_world


@pytest.fixture
def world(browser):
    with foundry_world(browser) as served:
        yield served


@pytest.fixture
def table(world, keeper):
    """Sam is the GM and the Keeper, and Robin plays Mira."""
    keeper.patch(settings={"entered_dice": "anyone"})
    gm, robin = world.enter("Sam", gm=True), world.enter("Robin")
    gm.sit(keeper, seat_id=keeper.get()["me"]["seat_id"])
    robin.sit(keeper)
    robin.run("character Mira boost=Vitality", "Done")
    mira = keeper.get("/characters")[0]["id"]
    keeper.post(f"/characters/{mira}/items", name="Tape deck")
    return SimpleNamespace(gm=gm, robin=robin, mira=mira)
