"""What screens and errands share: the saves, the settings, and a way to put a screen before the player."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import msgspec
from textual.app import App
from textual.screen import Screen
from textual.signal import Signal

from psibang.model.phrasing import harmless
from psibang.scenario import ScenarioError
from psibang.session import Library, SaveError
from psibang.tui.settings import Settings, SettingsError, change_settings, read_settings

P = ParamSpec("P")
T = TypeVar("T")


class Desk:
    def __init__(self, app: App[Any], library: Library, config: Path, *, gm: bool) -> None:
        self.app, self.library, self.config, self.gm = app, library, config, gm
        self.errand_done = Signal[None](app, "errand_done")  # the saves may have changed
        self.settings, self.settings_fault = Settings(), ""
        try:
            self.settings = read_settings(config)
        except SettingsError as error:
            self.settings_fault = str(error)

    def remember(self, **changes: Any) -> None:
        """A setting that cannot be saved still holds for this run."""
        before, self.settings = self.settings, msgspec.structs.replace(self.settings, **changes)
        if self.settings != before and not self.settings_fault:
            try:
                change_settings(self.config, **changes)
            except SettingsError as error:
                self.settings_fault = str(error)
                self.tell(f"Your settings were not saved. {error}")

    def tell(self, news: str) -> None:
        self.app.notify(harmless(news), markup=False)

    def copy(self, text: str) -> None:
        self.app.copy_to_clipboard(text)
        self.tell("Copied.")

    def run(
        self, errand: Callable[Concatenate["Desk", P], Awaitable[object]], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Start an errand. If the saves or a file stop it, the player is told why."""

        async def carry_out() -> None:
            await self.attempt(errand(self, *args, **kwargs))
            self.errand_done.publish(None)

        self.app.run_worker(carry_out())

    async def attempt(self, work: Awaitable[object]) -> bool:
        try:
            await work
        except (SaveError, ScenarioError, OSError) as error:  # the player's to mend; any other is a bug
            await self.pick("That did not work", str(error), ["OK"])
            return False
        return True

    async def ask(self, screen: Screen[T]) -> T:
        """Show a screen over the present one, and wait for what it gives back."""
        return await self.app.push_screen_wait(screen)

    async def pick(self, title: str, text: str, options: list[str]) -> int | None:
        from psibang.tui.screens.dialogs import Pick

        return await self.ask(Pick(title, text, options))

    async def type_in(self, title: str, text: str, value: str = "") -> str | None:
        from psibang.tui.screens.dialogs import TypeIn

        return await self.ask(TypeIn(title, text, value))

    async def replace_all(self, screen: Screen[Any]) -> None:
        with self.app.batch_update():
            while len(self.app.screen_stack) > 1:
                await self.app.pop_screen()
            await self.app.push_screen(screen)
