extends: eighth-air-force
title: The Eighth Air Force with large drop tanks from the start
description: From August 1943, the P-47 and the P-38 have the tanks that they got in February 1944.
types:
  P-47: {endurance_min: 210, endurance_by_date: null}
  P-38: {endurance_min: 297, endurance_by_date: null}
