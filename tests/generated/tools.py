import json

from tests.support.programs import ROOT

OPENAPI = ROOT / "openapi/openapi.json"


def operations():
    paths = json.loads(OPENAPI.read_text("utf-8"))["paths"]
    return [op for path in paths.values() for op in path.values()]
