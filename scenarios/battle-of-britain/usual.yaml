# Simulated: nine runs in ten fell within each range.
scenario: battle-of-britain
runs: 300
spans:
- start: '1940-08-13'
  end: '1940-08-19'
  ranges:
    raf_losses: [85, 143]
    raf_ground_losses: [3, 13]
    luftwaffe_losses: [168, 269]
- start: '1940-08-20'
  end: '1940-08-26'
  ranges:
    raf_losses: [57, 102]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [85, 153]
- start: '1940-08-27'
  end: '1940-09-02'
  ranges:
    raf_losses: [84, 146]
    raf_ground_losses: [3, 14]
    luftwaffe_losses: [130, 217]
- start: '1940-09-03'
  end: '1940-09-09'
  ranges:
    raf_losses: [83, 145]
    raf_ground_losses: [0, 7]
    luftwaffe_losses: [125, 215]
- start: '1940-09-10'
  end: '1940-09-17'
  ranges:
    raf_losses: [62, 108]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [108, 182]
- start: '1940-08-13'
  end: '1940-09-17'
  ranges:
    raf_losses: [406, 616]
    raf_ground_losses: [15, 33]
    luftwaffe_losses: [657, 978]
