extends: battle-of-britain
title: All guns on the sector stations
description: Both pools are shared evenly among the sector stations.
guns: {policy: sector-stations}
