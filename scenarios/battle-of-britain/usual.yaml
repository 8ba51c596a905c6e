# Simulated: nine runs in ten fell within each range.
scenario: battle-of-britain
runs: 300
spans:
- start: '1940-08-13'
  end: '1940-08-19'
  ranges:
    raf_losses: [81, 140]
    raf_ground_losses: [2, 12]
    luftwaffe_losses: [190, 304]
- start: '1940-08-20'
  end: '1940-08-26'
  ranges:
    raf_losses: [58, 104]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [96, 162]
- start: '1940-08-27'
  end: '1940-09-02'
  ranges:
    raf_losses: [92, 157]
    raf_ground_losses: [3, 13]
    luftwaffe_losses: [148, 242]
- start: '1940-09-03'
  end: '1940-09-09'
  ranges:
    raf_losses: [90, 152]
    raf_ground_losses: [1, 8]
    luftwaffe_losses: [134, 223]
- start: '1940-09-10'
  end: '1940-09-17'
  ranges:
    raf_losses: [57, 105]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [101, 181]
- start: '1940-08-13'
  end: '1940-09-17'
  ranges:
    raf_losses: [407, 626]
    raf_ground_losses: [15, 35]
    luftwaffe_losses: [714, 1042]
