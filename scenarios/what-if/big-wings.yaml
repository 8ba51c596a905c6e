extends: battle-of-britain
title: Big Wings
description: Squadrons join up in wings before they attack.
players: {raf: big-wing}
