extends: battle-of-britain
title: Half the production
description: British works make half as many airframes and engines.
production: {scale: 0.5}  # assumed
