"""The SQL that says which tokens are good and which campaigns are open. Every check uses it."""

GOOD_TOKENS = """(
  select tokens.* from tokens
  where (expires_at is null or expires_at > statement_timestamp())
    and (select suspended_at is null from accounts where accounts.id = tokens.account_id))"""
"""Select from this in place of `tokens`."""

SUSPENDED_TOKENS = """(
  select hash from tokens
  where (select suspended_at is not null from accounts where accounts.id = tokens.account_id))"""
"""The tokens of suspended accounts, which are read only to tell a caller why they are refused."""

OPEN_CAMPAIGNS = "(select id from campaigns where deleted_at is null and suspended_at is null)"
"""Select from this in place of `campaigns`."""


def seat_held(campaign_id: str, token: str, user_id: str) -> str:
    """The SQL for the seat that a good token's user holds, or null. The arguments are SQL too."""
    return f"""(
      select seat_id from members where campaign_id = {campaign_id} and user_id = {user_id}
        and account_id = (select account_id from {GOOD_TOKENS} good where hash = {token}))"""
