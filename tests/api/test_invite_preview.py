from tests.support.client import Client


def test_an_invite_can_be_looked_at_without_using_it(keeper):
    code = keeper.post("/invites", seat_id=keeper.get()["me"]["seat_id"])["code"]
    stranger = Client(keeper.url)

    seen = stranger.post("/v1/invites/preview", code=code)
    assert (seen["campaign_name"], seen["seat_name"]) == ("The Summer of Static", "Sam")
    assert stranger.post("/v1/invites/accept", code=code)["seat_id"] == seen["seat_id"]
    assert stranger.refused("POST", "/v1/invites/preview", code=code)["code"] == "not_found"
