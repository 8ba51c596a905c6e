# Simulated: nine runs in ten fell within each range.
scenario: whole-battle
runs: 200
spans:
- start: '1940-07-10'
  end: '1940-07-16'
  ranges:
    raf_losses: [12, 34]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [38, 79]
- start: '1940-07-17'
  end: '1940-07-23'
  ranges:
    raf_losses: [6, 26]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [24, 55]
- start: '1940-07-24'
  end: '1940-07-30'
  ranges:
    raf_losses: [12, 36]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [32, 71]
- start: '1940-07-31'
  end: '1940-08-06'
  ranges:
    raf_losses: [4, 21]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [28, 63]
- start: '1940-08-07'
  end: '1940-08-13'
  ranges:
    raf_losses: [59, 99]
    raf_ground_losses: [0, 5]
    luftwaffe_losses: [132, 220]
- start: '1940-08-14'
  end: '1940-08-20'
  ranges:
    raf_losses: [68, 116]
    raf_ground_losses: [2, 12]
    luftwaffe_losses: [133, 217]
- start: '1940-08-21'
  end: '1940-08-27'
  ranges:
    raf_losses: [54, 94]
    raf_ground_losses: [1, 8]
    luftwaffe_losses: [85, 153]
- start: '1940-08-28'
  end: '1940-09-03'
  ranges:
    raf_losses: [95, 157]
    raf_ground_losses: [4, 15]
    luftwaffe_losses: [145, 241]
- start: '1940-09-04'
  end: '1940-09-10'
  ranges:
    raf_losses: [71, 127]
    raf_ground_losses: [0, 6]
    luftwaffe_losses: [113, 196]
- start: '1940-09-11'
  end: '1940-09-17'
  ranges:
    raf_losses: [53, 101]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [105, 174]
- start: '1940-09-18'
  end: '1940-09-24'
  ranges:
    raf_losses: [54, 91]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [96, 163]
- start: '1940-09-25'
  end: '1940-10-01'
  ranges:
    raf_losses: [76, 130]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [153, 263]
- start: '1940-10-02'
  end: '1940-10-08'
  ranges:
    raf_losses: [36, 72]
    raf_ground_losses: [0, 4]
    luftwaffe_losses: [77, 143]
- start: '1940-10-09'
  end: '1940-10-15'
  ranges:
    raf_losses: [31, 64]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [64, 116]
- start: '1940-10-16'
  end: '1940-10-22'
  ranges:
    raf_losses: [14, 37]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [39, 83]
- start: '1940-10-23'
  end: '1940-10-29'
  ranges:
    raf_losses: [26, 58]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [67, 126]
- start: '1940-10-30'
  end: '1940-10-31'
  ranges:
    raf_losses: [5, 19]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [11, 33]
- start: '1940-07-10'
  end: '1940-10-31'
  ranges:
    raf_losses: [767, 1170]
    raf_ground_losses: [18, 38]
    luftwaffe_losses: [1536, 2221]
