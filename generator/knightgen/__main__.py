"""The `knightgen` command."""

import gc
import os


def main() -> None:
    # Start-up is most of a command's time. Imports make no garbage worth collecting, and pydantic
    # would search every installed package for plugins.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    from knightgen.cli.app import run

    gc.set_threshold(100_000)
    gc.enable()
    try:
        run()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
