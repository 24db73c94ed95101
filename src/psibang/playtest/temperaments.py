"""How each sort of bot leans."""

from typing import Final, NamedTuple

from psibang.model.view import Choice


class Temperament(NamedTuple):
    name: str
    # Weights on a listed choice, where a plain one has 1.
    risk: float  # it risks Humanity
    dice: float  # it calls for a roll
    psi: float  # a power would answer it
    # Chances.
    powers: float  # of using a power where one would serve
    sociable: float  # of taking up an action or a conversation that is new
    curious: float  # of looking round a new scene for something unlisted to do
    lingers: float  # of staying in a scene for a second Bang
    wayward: float  # of meeting a Bang with something unlisted
    violent: bool

    def weight(self, choice: Choice) -> float:
        weight = self.risk if choice.risks_humanity else 1.0
        if choice.rolls:
            weight *= self.dice
        return weight * self.psi if choice.psi else weight


TEMPERAMENTS: Final = (
    #           name         risk  dice psi  powers sociable curious lingers wayward violent
    Temperament("cautious",   0.15, 0.5, 0.7, 0.15,  0.85,    0.5,    0.6,    0.03,   False),
    Temperament("ruthless",   4.0,  1.5, 1.5, 0.5,   0.5,     0.35,   0.4,    0.03,   True),
    Temperament("psi-hungry", 1.0,  1.0, 4.0, 0.9,   0.6,     0.95,   0.6,    0.06,   False),
    Temperament("random",     1.0,  1.0, 1.0, 0.4,   0.65,    0.6,    0.5,    0.1,    True),
)  # fmt: skip
