from tests.support.waiting import until

SENDING = {
    "webhook_senders": 200,
    "webhook_networks": "127.0.0.1",
    "webhook_retry_seconds": 0.02,
    "webhook_wait_seconds": 120,
}


class Hook:
    """A new webhook, as its Keeper sees it."""

    def __init__(self, keeper, receiver, format="json"):
        self.keeper = keeper
        self.made = keeper.post("/webhooks", url=receiver.url, format=format)
        self.path = f"/webhooks/{self.made['id']}"

    def __getitem__(self, field):
        return self.keeper.get(self.path)[field]

    def change(self, **fields):
        return self.keeper.patch(self.path, **fields)

    def failures(self):
        return self.keeper.get(f"{self.path}/failures")

    def catch_up(self):
        version = self.keeper.get()["version"]
        until(lambda: self["delivered_version"] == version)


def say(client, text="A word"):
    """One command that the whole table sees. Returns its version."""
    return client.post("/safety/x-card", text=text)["version"]
