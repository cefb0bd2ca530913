"""The least that a typer command which renders templates can cost."""

import jinja2  # noqa: F401
import typer

app = typer.Typer()


@app.command()
def main() -> None:
    pass


app()
