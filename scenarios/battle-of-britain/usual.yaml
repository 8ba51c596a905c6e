# Simulated: nine runs in ten fell within each range.
scenario: battle-of-britain
runs: 300
spans:
- start: '1940-08-13'
  end: '1940-08-19'
  ranges:
    raf_losses: [88, 143]
    raf_ground_losses: [3, 12]
    luftwaffe_losses: [189, 303]
- start: '1940-08-20'
  end: '1940-08-26'
  ranges:
    raf_losses: [61, 106]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [99, 166]
- start: '1940-08-27'
  end: '1940-09-02'
  ranges:
    raf_losses: [89, 150]
    raf_ground_losses: [3, 14]
    luftwaffe_losses: [146, 228]
- start: '1940-09-03'
  end: '1940-09-09'
  ranges:
    raf_losses: [88, 146]
    raf_ground_losses: [1, 7]
    luftwaffe_losses: [140, 228]
- start: '1940-09-10'
  end: '1940-09-17'
  ranges:
    raf_losses: [66, 108]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [114, 191]
- start: '1940-08-13'
  end: '1940-09-17'
  ranges:
    raf_losses: [424, 610]
    raf_ground_losses: [16, 34]
    luftwaffe_losses: [738, 1055]
