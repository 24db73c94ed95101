"""`playtest`."""

import os

import click

from psibang.cli import options
from psibang.model.story import Character
from psibang.plain import console


@click.command()
@click.argument("name", metavar="SCENARIO", shell_complete=options.scenario_names)
@click.option("--runs", type=click.IntRange(1), default=1000)
@click.option("--seed", type=int, default=0)
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count() or 1)
@click.option("--character", default="", metavar="ID")
@click.option("--show", type=int)
@click.option("--strict", is_flag=True)
@options.sheet
@options.as_json
def playtest(
    name: str,
    runs: int,
    seed: int,
    jobs: int,
    character: str,
    show: int | None,
    strict: bool,
    guest: Character | None,
    as_json: bool,
) -> None:
    """Have bots play a scenario, and report which Bangs land."""
    import json

    import msgspec

    from psibang.cli.playing import _character_id
    from psibang.plain.wording import paragraphs
    from psibang.playtest.figures import figures_of
    from psibang.playtest.run import Trial
    from psibang.playtest.study import conduct
    from psibang.playtest.summary import summary
    from psibang.scenario import load

    scenario = load(name)
    trial = Trial(scenario, character and _character_id(scenario, character), guest)
    if show is not None:
        for record in trial.run(show).finish().records():
            console.say([f"> {record.echo}", *paragraphs(record.lines(gm=True))])
        return
    figures = figures_of(conduct(trial, runs, seed, jobs))
    console.say([json.dumps(msgspec.to_builtins(figures), indent=2)] if as_json else summary(figures, name))
    if strict and figures.findings:
        raise SystemExit(1)
