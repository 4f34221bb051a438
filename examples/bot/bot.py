"""A chat bot whose chat is the terminal. Each line is `USER COMMAND WORDS`.

DEGOYA_URL and DEGOYA_TOKEN name the server and the bot's account.
"""

import os
import sys
import time
import uuid
from contextlib import suppress

import httpx

http = httpx.Client(
    base_url=os.environ.get("DEGOYA_URL", "http://127.0.0.1:8000") + "/v1",
    headers={"Authorization": f"Bearer {os.environ['DEGOYA_TOKEN']}", "Degoya-View": "table"},
)


class Refused(Exception):
    pass


def call(user, method, path, **body):
    # Every try has the same key, so a command that has landed is not rolled again.
    headers = {"Degoya-User": user, "Idempotency-Key": str(uuid.uuid4())}
    for pause in (1, 2, 4, 8):
        with suppress(httpx.TransportError):
            response = http.request(method, path, json=body or None, headers=headers)
            if response.is_success:
                return response.json()
            if response.status_code < 500 and response.status_code != 429:
                raise Refused(response.json()["detail"])
            pause = int(response.headers.get("Retry-After", pause))
        time.sleep(pause)
    raise Refused("The server does not answer.")


def obey(user, command, words):
    if command == "join":
        code, _, name = words.partition(" ")
        seat = call(user, "POST", "/invites/accept", code=code, name=name)
        return call(user, "POST", f"/campaigns/{seat['campaign_id']}/characters", name=name)
    if command == "meddle":
        campaigns = call(user, "GET", "/campaigns")
        if len(campaigns) != 1:
            raise Refused("You must sit at exactly one table.")
        return call(user, "POST", f"/campaigns/{campaigns[0]['id']}/moves/meddling", ability=words)
    raise Refused("The commands are: join CODE NAME, meddle ABILITY")


for line in sys.stdin:
    user, _, message = line.strip().partition(" ")
    command, _, words = message.partition(" ")
    try:
        receipt = obey(user, command, words)
        for event in receipt["events"]:
            print(event["text"], flush=True)
        for prompt in receipt["prompts"]:
            print(f"To the {prompt['to']}: {prompt['text']}", flush=True)
    except Refused as refusal:
        print(f"@{user} {refusal}", flush=True)
