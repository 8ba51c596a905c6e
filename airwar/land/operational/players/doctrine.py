"""The weights of the computer's judgement, for a side that presses forward and for one that stands.

Worth is counted in hundredths of a combat factor. The weights were tuned by play, on all four games at once,
those of `RACE` on Stalingrad 1942, and those of `DELAY` on Afrika Korps.
"""

from typing import NamedTuple


class Doctrine(NamedTuple):
    own: int
    """The worth of one of our factors. One of the enemy's is worth 100."""
    later: int
    """More, for each turn that is left to use it, up to twenty."""
    replaced: int
    """A percentage less, for a side that can soon replace a third of its army."""
    place: int
    """For each factor of a place's worth."""

    # Attacking
    effort: int
    """The cost of tying up a factor, while other attacks may need it."""
    gain: int
    """For clearing a plain hex."""
    dent: int
    """For beating part of a stack."""
    sooner: int
    """For each factor of the worth of a place under attack. It is little, since the place can wait."""
    all_in: int
    """More, if the whole army is there, so that waiting would bring nothing."""
    last_chance: int
    """More again, divided by the turns that are left."""
    forcing: int
    """The percentage of a place that is won by ending next to its garrison."""
    patience: int
    """How much more a wipe-out is dreaded while the rest of the army could be waited for."""
    exposure: int
    """The percentage that counts of the enemy's best reply to the attackers."""
    detour: int
    """The percentage that counts of the progress that they give up."""
    scarcity: int
    """For a supply unit spent: times the number that we lack, and the chances in six that none lands."""
    follow_up: int
    """For each winner that advances."""

    # Placing the other units
    peril: int
    """The percentage that counts of each attack open to the enemy."""
    at_risk: int
    """The percentage of a unit's worth that is lost if he could cut it off."""
    encircled: int
    """The percentage of an enemy unit's worth that is won by cutting it off."""
    haste: int
    """The percentage of a unit's worth that is won by a hex towards its objective."""
    deadline: int
    """More, divided by the turns that are left."""
    close_up: int
    """The same, for a hex towards the enemy."""
    standoff: int
    """How near to him, in hexes, is near enough."""
    near: int
    """Hexes added to the distance of every objective, so that the nearest doesn't eclipse the rest."""


ATTACK = Doctrine(
    own=105, later=0, replaced=20, place=100,
    effort=28, gain=340, dent=130, sooner=30, all_in=140, last_chance=150, forcing=30, patience=30,
    exposure=5, detour=6, scarcity=170, follow_up=180,
    peril=115, at_risk=18, encircled=35, haste=11, deadline=130, close_up=13, standoff=1, near=14,
)  # fmt: skip
RACE = ATTACK._replace(
    own=92, place=78,
    effort=12, gain=320, dent=120, sooner=38, all_in=105, exposure=0, detour=4, follow_up=250,
    peril=92, at_risk=22, encircled=58, haste=9, close_up=10, near=11,
)  # fmt: skip
"""For a side that wins by stopping the enemy's replacements. It must get on, for he rebuilds his losses."""
DEFENCE = Doctrine(
    own=100, later=2, replaced=50, place=120,
    effort=28, gain=140, dent=50, sooner=40, all_in=160, last_chance=200, forcing=40, patience=0,
    exposure=18, detour=14, scarcity=150, follow_up=0,
    peril=120, at_risk=22, encircled=30, haste=14, deadline=0, close_up=8, standoff=4, near=9,
)  # fmt: skip
DELAY = DEFENCE._replace(own=85, later=0, place=90, gain=200, haste=8, close_up=16, standoff=2)
"""For a game in which attacks spend supply units. It stands well forward, so that each step costs him one."""
