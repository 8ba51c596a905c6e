# Simulated: nine runs in ten fell within each range.
scenario: battle-of-britain
runs: 300
spans:
- start: '1940-08-13'
  end: '1940-08-19'
  ranges:
    raf_losses: [89, 142]
    raf_ground_losses: [3, 13]
    luftwaffe_losses: [171, 266]
- start: '1940-08-20'
  end: '1940-08-26'
  ranges:
    raf_losses: [61, 104]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [86, 151]
- start: '1940-08-27'
  end: '1940-09-02'
  ranges:
    raf_losses: [90, 144]
    raf_ground_losses: [3, 13]
    luftwaffe_losses: [128, 213]
- start: '1940-09-03'
  end: '1940-09-09'
  ranges:
    raf_losses: [87, 143]
    raf_ground_losses: [1, 7]
    luftwaffe_losses: [127, 207]
- start: '1940-09-10'
  end: '1940-09-17'
  ranges:
    raf_losses: [60, 105]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [105, 174]
- start: '1940-08-13'
  end: '1940-09-17'
  ranges:
    raf_losses: [420, 601]
    raf_ground_losses: [16, 33]
    luftwaffe_losses: [667, 965]
