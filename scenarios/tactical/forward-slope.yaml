extends: reverse-slope
title: The forward slope
description: The same defence, with all but the farm's garrison on the slope that faces the attacker.
units:
  d-at1: {hex: 0612}
  d-at2: {hex: 1012}
  d-mg: {hex: 0812}
  d-rifles1: {hex: 0712}
  d-rifles2: {hex: 0912}
