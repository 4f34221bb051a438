"""A client that knows no rule: it reads prompts and `can_…` flags, and nothing else."""

from tests.support.client import start_campaign


def seat_a_table(api, url, **settings):
    """The Keeper, and three players with a character each."""
    keeper = start_campaign(url, **settings)
    players = [keeper.invite(name) for name in ("Robin", "Kim", "Lee")]
    for player, name in zip(players, ("Mira", "Theo", "Ёжик"), strict=True):
        api(player, "create_character", name=name, boost="reason").ok()
    return keeper, players


def reply_to(prompt):
    """The first things on offer."""
    count = min(max(prompt["min_choices"], 1), prompt["max_choices"])
    chosen = prompt["choices"][:count]
    reply = {"prompt_id": prompt["id"], "choices": [choice["id"] for choice in chosen]}
    if prompt["needs_text"] or not chosen or any(choice["needs_text"] for choice in chosen):
        reply["text"] = "So it went."
    return reply | ({"ability": "reason"} if prompt["needs_ability"] else {})


def answer_one(api, clients):
    """The prompt that the first client who could has answered, if any."""
    for client in clients:
        for prompt in api(client, "list_prompts").ok():
            if prompt["can_answer"]:
                api(client, "answer_prompt", **reply_to(prompt)).ok()
                return prompt
    return None


def answer_all(api, clients):
    while answer_one(api, clients):
        pass
