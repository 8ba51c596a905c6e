"""The weights of the computer's judgement, for a side that presses forward and for one that stands.

Worth is counted in hundredths of a combat factor. The weights were tuned by play, over all four games at once.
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

    # Attacks
    gain: int
    """For clearing a plain hex."""
    sooner: int
    """For each factor of the worth of a place under attack, if more of the army could be waited for."""
    all_in: int
    """More, if the whole army is there."""
    exposure: int
    """The percentage that counts of the enemy's best reply to the attackers."""
    detour: int
    """The percentage that counts of the progress that they give up."""
    scarcity: int
    """For a supply unit spent: times the number that we lack, and the chances in six that none lands."""

    # Placing the others
    peril: int
    """The percentage of the attacks open to the enemy that he is taken to make."""
    ground: int
    """For a hex that he can get to, divided by his pace; and again for each ring round an objective."""
    at_risk: int
    """The percentage of a unit's worth that is lost if he could cut it off."""
    encircled: int
    """The percentage of an enemy unit's worth that is won by cutting it off."""

    # Tasks
    haste: int
    """The percentage of a unit's worth that is won by a hex towards its objective."""
    close_up: int
    """The same, towards the enemy."""
    standoff: int
    """How near to him, in hexes, is near enough."""
    near: int
    """Hexes added to every distance, so that the nearest objective doesn't eclipse the rest."""
    towns: int
    """The worth, in factors, of all the places that are not objectives, taken as one task."""
    screen: int
    van: int
    guards: int
    dent: int
    forcing: int
    last: int
    deadline: int
    alarm: int
    follow_up: int
    pace: int


ATTACK = Doctrine(
    own=105, later=0, replaced=20, place=100,
    gain=340, sooner=30, all_in=140, exposure=5, detour=6, scarcity=170,
    peril=115, ground=20, at_risk=18, encircled=35,
    haste=11, close_up=13, standoff=1, near=14, towns=3, screen=3, van=15, guards=17, dent=130, forcing=30, last=150, deadline=130, follow_up=180, pace=55, alarm=150,
)
DEFENCE = Doctrine(
    own=100, later=2, replaced=50, place=120,
    gain=140, sooner=40, all_in=160, exposure=18, detour=14, scarcity=150,
    peril=90, ground=20, at_risk=28, encircled=30,
    haste=14, close_up=8, standoff=4, near=9, towns=2, screen=55, van=18, guards=20, dent=50, forcing=40, last=200, deadline=0, follow_up=0, pace=55, alarm=150,
)
