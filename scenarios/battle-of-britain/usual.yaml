# Simulated: nine runs in ten fell within each range.
scenario: battle-of-britain
runs: 300
spans:
- start: '1940-08-13'
  end: '1940-08-19'
  ranges:
    raf_losses: [89, 143]
    raf_ground_losses: [4, 15]
    luftwaffe_losses: [179, 274]
- start: '1940-08-20'
  end: '1940-08-26'
  ranges:
    raf_losses: [58, 103]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [95, 162]
- start: '1940-08-27'
  end: '1940-09-02'
  ranges:
    raf_losses: [89, 144]
    raf_ground_losses: [3, 13]
    luftwaffe_losses: [140, 223]
- start: '1940-09-03'
  end: '1940-09-09'
  ranges:
    raf_losses: [87, 147]
    raf_ground_losses: [0, 5]
    luftwaffe_losses: [140, 221]
- start: '1940-09-10'
  end: '1940-09-17'
  ranges:
    raf_losses: [64, 108]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [110, 185]
- start: '1940-08-13'
  end: '1940-09-17'
  ranges:
    raf_losses: [411, 615]
    raf_ground_losses: [16, 33]
    luftwaffe_losses: [718, 1006]
