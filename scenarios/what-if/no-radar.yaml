extends: battle-of-britain
title: No radar
description: Raids are first seen by the Observer Corps, at the coast.
radar: {range_scale: 0}  # assumed
