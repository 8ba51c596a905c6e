# Simulated: nine runs in ten fell within each range.
scenario: whole-battle
runs: 200
spans:
- start: '1940-07-10'
  end: '1940-07-16'
  ranges:
    raf_losses: [17, 43]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [53, 108]
- start: '1940-07-17'
  end: '1940-07-23'
  ranges:
    raf_losses: [9, 27]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [31, 70]
- start: '1940-07-24'
  end: '1940-07-30'
  ranges:
    raf_losses: [16, 37]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [52, 109]
- start: '1940-07-31'
  end: '1940-08-06'
  ranges:
    raf_losses: [5, 22]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [29, 70]
- start: '1940-08-07'
  end: '1940-08-13'
  ranges:
    raf_losses: [56, 104]
    raf_ground_losses: [0, 4]
    luftwaffe_losses: [145, 234]
- start: '1940-08-14'
  end: '1940-08-20'
  ranges:
    raf_losses: [69, 123]
    raf_ground_losses: [3, 12]
    luftwaffe_losses: [151, 242]
- start: '1940-08-21'
  end: '1940-08-27'
  ranges:
    raf_losses: [53, 97]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [89, 155]
- start: '1940-08-28'
  end: '1940-09-03'
  ranges:
    raf_losses: [107, 174]
    raf_ground_losses: [3, 15]
    luftwaffe_losses: [160, 269]
- start: '1940-09-04'
  end: '1940-09-10'
  ranges:
    raf_losses: [78, 128]
    raf_ground_losses: [0, 6]
    luftwaffe_losses: [119, 198]
- start: '1940-09-11'
  end: '1940-09-17'
  ranges:
    raf_losses: [59, 101]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [101, 174]
- start: '1940-09-18'
  end: '1940-09-24'
  ranges:
    raf_losses: [56, 101]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [107, 183]
- start: '1940-09-25'
  end: '1940-10-01'
  ranges:
    raf_losses: [82, 134]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [156, 269]
- start: '1940-10-02'
  end: '1940-10-08'
  ranges:
    raf_losses: [41, 78]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [88, 161]
- start: '1940-10-09'
  end: '1940-10-15'
  ranges:
    raf_losses: [27, 59]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [71, 129]
- start: '1940-10-16'
  end: '1940-10-22'
  ranges:
    raf_losses: [13, 38]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [49, 92]
- start: '1940-10-23'
  end: '1940-10-29'
  ranges:
    raf_losses: [25, 56]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [66, 123]
- start: '1940-10-30'
  end: '1940-10-31'
  ranges:
    raf_losses: [3, 15]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [10, 32]
- start: '1940-07-10'
  end: '1940-10-31'
  ranges:
    raf_losses: [819, 1203]
    raf_ground_losses: [19, 38]
    luftwaffe_losses: [1648, 2422]
