"""A SimPy container of places, such as a runway or a field's fuel bowsers."""

import simpy
from simpy.resources.container import ContainerGet


class Pool(simpy.Container):
    """Starts full and serves in turn. It costs an event only when someone has to queue."""

    def __init__(self, env: simpy.Environment, places: int) -> None:
        super().__init__(env, capacity=places, init=places)
        self.places = places

    def take(self, places: int) -> ContainerGet | None:
        """None if the places were free; otherwise an event to wait for."""
        if self.get_queue or self._level < places:
            return self.get(places)
        self._level -= places
        return None

    def give(self, places: int) -> None:
        if self.get_queue or self.put_queue:
            self.put(places)
        else:
            self._level += places
