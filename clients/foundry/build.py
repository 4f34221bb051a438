"""Assemble the Foundry module: its own files, and the web table's API client."""

import argparse
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def contents() -> dict[str, Path]:
    own = [HERE / "module.json"]
    own += [path for part in ("scripts", "lang", "styles") for path in (HERE / part).iterdir()]
    shared = {f"scripts/{path.name}": path for path in (HERE.parent / "web").glob("api*.js")}
    return {path.relative_to(HERE).as_posix(): path for path in own} | shared


def build(target: Path) -> Path:
    if target.suffix == ".zip":
        target.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name, path in sorted(contents().items()):
                archive.write(path, f"degoya/{name}")
        return target
    # Foundry loads a module only from a folder that has its id for a name.
    folder = target / "degoya"
    for name, path in contents().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(path.read_bytes())
    return folder


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", type=Path, help="Foundry's Data/modules folder, or a .zip file")
    try:
        print(build(parser.parse_args().target))
    except OSError as error:
        parser.exit(1, f"Cannot write the module: {error}\n")
