# Simulated: nine runs in ten fell within each range.
scenario: battle-of-britain
runs: 300
spans:
- start: '1940-08-13'
  end: '1940-08-19'
  ranges:
    raf_losses: [88, 142]
    raf_ground_losses: [3, 13]
    luftwaffe_losses: [168, 273]
- start: '1940-08-20'
  end: '1940-08-26'
  ranges:
    raf_losses: [60, 103]
    raf_ground_losses: [1, 8]
    luftwaffe_losses: [90, 154]
- start: '1940-08-27'
  end: '1940-09-02'
  ranges:
    raf_losses: [88, 144]
    raf_ground_losses: [2, 14]
    luftwaffe_losses: [129, 214]
- start: '1940-09-03'
  end: '1940-09-09'
  ranges:
    raf_losses: [86, 139]
    raf_ground_losses: [0, 6]
    luftwaffe_losses: [126, 222]
- start: '1940-09-10'
  end: '1940-09-17'
  ranges:
    raf_losses: [62, 107]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [105, 177]
- start: '1940-08-13'
  end: '1940-09-17'
  ranges:
    raf_losses: [413, 601]
    raf_ground_losses: [14, 34]
    luftwaffe_losses: [670, 981]
