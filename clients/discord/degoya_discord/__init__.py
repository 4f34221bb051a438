"""A Discord bot for Degoya. It uses the public API alone, and knows no rule of the game."""
