# Simulated: nine runs in ten fell within each range.
scenario: whole-battle
runs: 200
spans:
- start: '1940-07-10'
  end: '1940-07-16'
  ranges:
    raf_losses: [15, 37]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [47, 92]
- start: '1940-07-17'
  end: '1940-07-23'
  ranges:
    raf_losses: [9, 27]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [24, 54]
- start: '1940-07-24'
  end: '1940-07-30'
  ranges:
    raf_losses: [14, 36]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [39, 81]
- start: '1940-07-31'
  end: '1940-08-06'
  ranges:
    raf_losses: [6, 22]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [25, 63]
- start: '1940-08-07'
  end: '1940-08-13'
  ranges:
    raf_losses: [59, 103]
    raf_ground_losses: [0, 5]
    luftwaffe_losses: [139, 233]
- start: '1940-08-14'
  end: '1940-08-20'
  ranges:
    raf_losses: [69, 117]
    raf_ground_losses: [3, 13]
    luftwaffe_losses: [152, 235]
- start: '1940-08-21'
  end: '1940-08-27'
  ranges:
    raf_losses: [58, 103]
    raf_ground_losses: [1, 8]
    luftwaffe_losses: [95, 154]
- start: '1940-08-28'
  end: '1940-09-03'
  ranges:
    raf_losses: [99, 159]
    raf_ground_losses: [4, 15]
    luftwaffe_losses: [170, 253]
- start: '1940-09-04'
  end: '1940-09-10'
  ranges:
    raf_losses: [75, 127]
    raf_ground_losses: [0, 7]
    luftwaffe_losses: [133, 207]
- start: '1940-09-11'
  end: '1940-09-17'
  ranges:
    raf_losses: [63, 104]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [118, 189]
- start: '1940-09-18'
  end: '1940-09-24'
  ranges:
    raf_losses: [52, 91]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [106, 174]
- start: '1940-09-25'
  end: '1940-10-01'
  ranges:
    raf_losses: [79, 133]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [168, 271]
- start: '1940-10-02'
  end: '1940-10-08'
  ranges:
    raf_losses: [40, 77]
    raf_ground_losses: [0, 4]
    luftwaffe_losses: [93, 162]
- start: '1940-10-09'
  end: '1940-10-15'
  ranges:
    raf_losses: [30, 60]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [77, 139]
- start: '1940-10-16'
  end: '1940-10-22'
  ranges:
    raf_losses: [15, 36]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [49, 98]
- start: '1940-10-23'
  end: '1940-10-29'
  ranges:
    raf_losses: [26, 57]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [80, 143]
- start: '1940-10-30'
  end: '1940-10-31'
  ranges:
    raf_losses: [5, 20]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [14, 41]
- start: '1940-07-10'
  end: '1940-10-31'
  ranges:
    raf_losses: [816, 1167]
    raf_ground_losses: [19, 40]
    luftwaffe_losses: [1747, 2374]
