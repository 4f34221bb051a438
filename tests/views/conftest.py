from tests.game.conftest import keeper, mira, table, theo

__all__ = ["keeper", "mira", "table", "theo"]
