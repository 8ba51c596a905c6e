# Simulated: nine runs in ten fell within each range.
scenario: whole-battle
runs: 200
spans:
- start: '1940-07-10'
  end: '1940-07-16'
  ranges:
    raf_losses: [20, 42]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [55, 114]
- start: '1940-07-17'
  end: '1940-07-23'
  ranges:
    raf_losses: [8, 27]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [31, 67]
- start: '1940-07-24'
  end: '1940-07-30'
  ranges:
    raf_losses: [15, 39]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [45, 94]
- start: '1940-07-31'
  end: '1940-08-06'
  ranges:
    raf_losses: [6, 21]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [27, 75]
- start: '1940-08-07'
  end: '1940-08-13'
  ranges:
    raf_losses: [60, 106]
    raf_ground_losses: [0, 4]
    luftwaffe_losses: [151, 249]
- start: '1940-08-14'
  end: '1940-08-20'
  ranges:
    raf_losses: [72, 122]
    raf_ground_losses: [3, 12]
    luftwaffe_losses: [157, 255]
- start: '1940-08-21'
  end: '1940-08-27'
  ranges:
    raf_losses: [51, 92]
    raf_ground_losses: [1, 8]
    luftwaffe_losses: [91, 152]
- start: '1940-08-28'
  end: '1940-09-03'
  ranges:
    raf_losses: [111, 172]
    raf_ground_losses: [4, 15]
    luftwaffe_losses: [165, 276]
- start: '1940-09-04'
  end: '1940-09-10'
  ranges:
    raf_losses: [77, 128]
    raf_ground_losses: [0, 7]
    luftwaffe_losses: [113, 199]
- start: '1940-09-11'
  end: '1940-09-17'
  ranges:
    raf_losses: [57, 99]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [94, 174]
- start: '1940-09-18'
  end: '1940-09-24'
  ranges:
    raf_losses: [57, 104]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [106, 187]
- start: '1940-09-25'
  end: '1940-10-01'
  ranges:
    raf_losses: [78, 135]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [159, 263]
- start: '1940-10-02'
  end: '1940-10-08'
  ranges:
    raf_losses: [37, 74]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [92, 158]
- start: '1940-10-09'
  end: '1940-10-15'
  ranges:
    raf_losses: [25, 59]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [71, 124]
- start: '1940-10-16'
  end: '1940-10-22'
  ranges:
    raf_losses: [14, 36]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [48, 91]
- start: '1940-10-23'
  end: '1940-10-29'
  ranges:
    raf_losses: [24, 53]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [65, 126]
- start: '1940-10-30'
  end: '1940-10-31'
  ranges:
    raf_losses: [3, 15]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [10, 32]
- start: '1940-07-10'
  end: '1940-10-31'
  ranges:
    raf_losses: [827, 1198]
    raf_ground_losses: [21, 40]
    luftwaffe_losses: [1657, 2409]
