from degoya.game.model import Model
from degoya.views.viewer import View


def _descendants(cls):
    for child in cls.__subclasses__():
        yield child
        yield from _descendants(child)


def build_models():
    """Build the validators that the service leaves until they are used. Built together, each model
    reuses the schemas of those before it, which is many times quicker."""
    for model in (*_descendants(Model), *_descendants(View)):
        model.model_rebuild(raise_errors=False)
