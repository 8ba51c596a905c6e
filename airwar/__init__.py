"""A discrete-event simulator of the Battle of Britain, on a core that also runs land wargames.

The names in `__init__.pyi` make up `__all__`. They are the public interface, and will keep working. Each is
imported when first used, so that the command line starts quickly.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
