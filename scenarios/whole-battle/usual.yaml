# Simulated: nine runs in ten fell within each range.
scenario: whole-battle
runs: 200
spans:
- start: '1940-07-10'
  end: '1940-07-16'
  ranges:
    raf_losses: [13, 37]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [40, 80]
- start: '1940-07-17'
  end: '1940-07-23'
  ranges:
    raf_losses: [8, 26]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [24, 56]
- start: '1940-07-24'
  end: '1940-07-30'
  ranges:
    raf_losses: [15, 34]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [35, 71]
- start: '1940-07-31'
  end: '1940-08-06'
  ranges:
    raf_losses: [4, 21]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [29, 61]
- start: '1940-08-07'
  end: '1940-08-13'
  ranges:
    raf_losses: [59, 103]
    raf_ground_losses: [0, 7]
    luftwaffe_losses: [130, 224]
- start: '1940-08-14'
  end: '1940-08-20'
  ranges:
    raf_losses: [70, 118]
    raf_ground_losses: [3, 16]
    luftwaffe_losses: [137, 226]
- start: '1940-08-21'
  end: '1940-08-27'
  ranges:
    raf_losses: [53, 93]
    raf_ground_losses: [1, 8]
    luftwaffe_losses: [94, 160]
- start: '1940-08-28'
  end: '1940-09-03'
  ranges:
    raf_losses: [95, 153]
    raf_ground_losses: [3, 14]
    luftwaffe_losses: [162, 255]
- start: '1940-09-04'
  end: '1940-09-10'
  ranges:
    raf_losses: [74, 124]
    raf_ground_losses: [0, 6]
    luftwaffe_losses: [122, 216]
- start: '1940-09-11'
  end: '1940-09-17'
  ranges:
    raf_losses: [61, 101]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [108, 191]
- start: '1940-09-18'
  end: '1940-09-24'
  ranges:
    raf_losses: [52, 91]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [103, 180]
- start: '1940-09-25'
  end: '1940-10-01'
  ranges:
    raf_losses: [74, 122]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [161, 281]
- start: '1940-10-02'
  end: '1940-10-08'
  ranges:
    raf_losses: [35, 70]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [84, 147]
- start: '1940-10-09'
  end: '1940-10-15'
  ranges:
    raf_losses: [29, 61]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [73, 123]
- start: '1940-10-16'
  end: '1940-10-22'
  ranges:
    raf_losses: [14, 36]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [43, 87]
- start: '1940-10-23'
  end: '1940-10-29'
  ranges:
    raf_losses: [26, 56]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [72, 123]
- start: '1940-10-30'
  end: '1940-10-31'
  ranges:
    raf_losses: [5, 18]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [12, 35]
- start: '1940-07-10'
  end: '1940-10-31'
  ranges:
    raf_losses: [793, 1145]
    raf_ground_losses: [20, 41]
    luftwaffe_losses: [1631, 2286]
