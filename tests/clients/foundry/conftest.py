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
    player = keeper.invite("Robin")
    mira = player.post("/characters", name="Mira", boost="vitality")["result"]["id"]
    keeper.post(f"/characters/{mira}/items", name="Tape deck")
    world.tie_to(keeper)
    gm, robin = world.enter("Sam", gm=True, seat=keeper), world.enter("Robin", seat=player)
    return SimpleNamespace(gm=gm, robin=robin, mira=mira)
