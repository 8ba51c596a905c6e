# Simulated: nine runs in ten fell within each range.
scenario: whole-battle
runs: 200
spans:
- start: '1940-07-10'
  end: '1940-07-16'
  ranges:
    raf_losses: [13, 38]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [40, 81]
- start: '1940-07-17'
  end: '1940-07-23'
  ranges:
    raf_losses: [7, 26]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [24, 50]
- start: '1940-07-24'
  end: '1940-07-30'
  ranges:
    raf_losses: [14, 36]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [35, 73]
- start: '1940-07-31'
  end: '1940-08-06'
  ranges:
    raf_losses: [5, 22]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [25, 55]
- start: '1940-08-07'
  end: '1940-08-13'
  ranges:
    raf_losses: [60, 106]
    raf_ground_losses: [0, 5]
    luftwaffe_losses: [136, 228]
- start: '1940-08-14'
  end: '1940-08-20'
  ranges:
    raf_losses: [68, 112]
    raf_ground_losses: [3, 12]
    luftwaffe_losses: [128, 226]
- start: '1940-08-21'
  end: '1940-08-27'
  ranges:
    raf_losses: [57, 101]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [85, 156]
- start: '1940-08-28'
  end: '1940-09-03'
  ranges:
    raf_losses: [97, 164]
    raf_ground_losses: [3, 16]
    luftwaffe_losses: [148, 242]
- start: '1940-09-04'
  end: '1940-09-10'
  ranges:
    raf_losses: [73, 123]
    raf_ground_losses: [0, 7]
    luftwaffe_losses: [118, 207]
- start: '1940-09-11'
  end: '1940-09-17'
  ranges:
    raf_losses: [57, 100]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [107, 179]
- start: '1940-09-18'
  end: '1940-09-24'
  ranges:
    raf_losses: [51, 90]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [102, 170]
- start: '1940-09-25'
  end: '1940-10-01'
  ranges:
    raf_losses: [76, 129]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [148, 259]
- start: '1940-10-02'
  end: '1940-10-08'
  ranges:
    raf_losses: [39, 76]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [87, 154]
- start: '1940-10-09'
  end: '1940-10-15'
  ranges:
    raf_losses: [30, 66]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [75, 136]
- start: '1940-10-16'
  end: '1940-10-22'
  ranges:
    raf_losses: [14, 37]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [46, 91]
- start: '1940-10-23'
  end: '1940-10-29'
  ranges:
    raf_losses: [29, 57]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [67, 137]
- start: '1940-10-30'
  end: '1940-10-31'
  ranges:
    raf_losses: [5, 19]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [15, 37]
- start: '1940-07-10'
  end: '1940-10-31'
  ranges:
    raf_losses: [804, 1185]
    raf_ground_losses: [19, 40]
    luftwaffe_losses: [1539, 2265]
