"""The rules of the game. Pure: dice and ids are handed in, and nothing here does I/O."""
