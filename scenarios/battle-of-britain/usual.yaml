# Simulated: nine runs in ten fell within each range.
scenario: battle-of-britain
runs: 300
spans:
- start: '1940-08-13'
  end: '1940-08-19'
  ranges:
    raf_losses: [87, 143]
    raf_ground_losses: [3, 12]
    luftwaffe_losses: [186, 300]
- start: '1940-08-20'
  end: '1940-08-26'
  ranges:
    raf_losses: [63, 106]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [101, 165]
- start: '1940-08-27'
  end: '1940-09-02'
  ranges:
    raf_losses: [91, 149]
    raf_ground_losses: [3, 14]
    luftwaffe_losses: [144, 238]
- start: '1940-09-03'
  end: '1940-09-09'
  ranges:
    raf_losses: [88, 147]
    raf_ground_losses: [0, 8]
    luftwaffe_losses: [141, 225]
- start: '1940-09-10'
  end: '1940-09-17'
  ranges:
    raf_losses: [65, 110]
    raf_ground_losses: [0, 4]
    luftwaffe_losses: [119, 196]
- start: '1940-08-13'
  end: '1940-09-17'
  ranges:
    raf_losses: [425, 640]
    raf_ground_losses: [15, 35]
    luftwaffe_losses: [732, 1066]
