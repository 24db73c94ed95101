"""The command line: the only place that wires the parts together."""

from importlib import import_module
from typing import Final

import click

from psibang import __version__

#: Each command, and the module that holds it. A module is imported only when its command is wanted.
COMMANDS: Final = {
    "play": "playing",
    "resume": "playing",
    "story": "stories",
    "continue": "stories",
    "scenarios": "authoring",
    "sessions": "library",
    "replay": "replaying",
    "compare": "replaying",
    "fork": "library",
    "rename": "library",
    "delete": "library",
    "restore": "library",
    "recover": "library",
    "export": "sharing",
    "import": "sharing",
    "new": "authoring",
    "schema": "authoring",
    "check": "authoring",
    "prep": "authoring",
    "playtest": "playtesting",
    "character": "characters",
    "roll": "rolling",
    "table": "tables",
}


class LazyCommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        members = vars(import_module(f"psibang.cli.{COMMANDS[cmd_name]}")).values()
        return next(one for one in members if isinstance(one, click.Command) and one.name == cmd_name)


@click.group(cls=LazyCommands, invoke_without_command=True)
@click.version_option(__version__, prog_name="psibang")
@click.pass_context
def main(context: click.Context) -> None:
    """A terminal game master for solo psychic role-playing."""
