"""Going somewhere: home, the saved sessions, a story in play, a replay."""

from psibang.tui.desk import Desk


async def home(desk: Desk) -> None:
    from psibang.tui.screens.home import HomeScreen

    await desk.replace_all(HomeScreen(desk))


async def sessions(desk: Desk) -> None:
    from psibang.tui.screens.sessions import SessionsScreen

    await desk.ask(SessionsScreen(desk))


async def resume(desk: Desk, name: str) -> None:
    from psibang.tui.screens.play import PlayScreen

    await desk.replace_all(PlayScreen(desk, desk.library.resume(name, gm=desk.gm)))


async def replay(desk: Desk, name: str) -> None:
    from psibang.tui.screens.replay import ReplayScreen

    await desk.ask(ReplayScreen(desk, desk.library.replay(name)))


async def take_over(desk: Desk, name: str, turn: int) -> None:
    text = f"A new session branches off after turn {turn}. '{name}' stays as it is."
    if await desk.pick("Take over from here", text, ["Take over", "Keep reading"]) == 0:
        branch = desk.library.fork(name, turn)
        await resume(desk, branch)
        desk.tell(f"You are now playing '{branch}'.")


async def compare(desk: Desk, name: str) -> None:
    from psibang.tui.screens.compare import CompareScreen

    one = desk.library.replay(name)
    title = one.game.scenario.title
    others = [entry.name for entry in desk.library.entries() if entry.title == title and entry.name != name]
    if not others:
        desk.tell(f"There is no other session of {title}. Take over from a replay to make a branch.")
    elif (picked := await desk.pick("Compare", f"Set '{name}' beside which session?", others)) is not None:
        await desk.ask(CompareScreen(desk, one, desk.library.replay(others[picked])))
