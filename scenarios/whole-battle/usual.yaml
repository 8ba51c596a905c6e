# Simulated: nine runs in ten fell within each range.
scenario: whole-battle
runs: 200
spans:
- start: '1940-07-10'
  end: '1940-07-16'
  ranges:
    raf_losses: [15, 36]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [45, 93]
- start: '1940-07-17'
  end: '1940-07-23'
  ranges:
    raf_losses: [8, 26]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [26, 56]
- start: '1940-07-24'
  end: '1940-07-30'
  ranges:
    raf_losses: [14, 36]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [41, 83]
- start: '1940-07-31'
  end: '1940-08-06'
  ranges:
    raf_losses: [6, 23]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [29, 62]
- start: '1940-08-07'
  end: '1940-08-13'
  ranges:
    raf_losses: [57, 98]
    raf_ground_losses: [0, 5]
    luftwaffe_losses: [145, 248]
- start: '1940-08-14'
  end: '1940-08-20'
  ranges:
    raf_losses: [63, 116]
    raf_ground_losses: [3, 13]
    luftwaffe_losses: [151, 234]
- start: '1940-08-21'
  end: '1940-08-27'
  ranges:
    raf_losses: [58, 100]
    raf_ground_losses: [1, 8]
    luftwaffe_losses: [90, 155]
- start: '1940-08-28'
  end: '1940-09-03'
  ranges:
    raf_losses: [105, 172]
    raf_ground_losses: [4, 16]
    luftwaffe_losses: [161, 268]
- start: '1940-09-04'
  end: '1940-09-10'
  ranges:
    raf_losses: [75, 131]
    raf_ground_losses: [0, 7]
    luftwaffe_losses: [123, 208]
- start: '1940-09-11'
  end: '1940-09-17'
  ranges:
    raf_losses: [56, 102]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [100, 178]
- start: '1940-09-18'
  end: '1940-09-24'
  ranges:
    raf_losses: [53, 96]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [104, 181]
- start: '1940-09-25'
  end: '1940-10-01'
  ranges:
    raf_losses: [76, 130]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [152, 268]
- start: '1940-10-02'
  end: '1940-10-08'
  ranges:
    raf_losses: [40, 72]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [92, 155]
- start: '1940-10-09'
  end: '1940-10-15'
  ranges:
    raf_losses: [26, 55]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [72, 125]
- start: '1940-10-16'
  end: '1940-10-22'
  ranges:
    raf_losses: [14, 33]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [48, 96]
- start: '1940-10-23'
  end: '1940-10-29'
  ranges:
    raf_losses: [24, 53]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [69, 126]
- start: '1940-10-30'
  end: '1940-10-31'
  ranges:
    raf_losses: [3, 14]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [11, 34]
- start: '1940-07-10'
  end: '1940-10-31'
  ranges:
    raf_losses: [788, 1170]
    raf_ground_losses: [20, 40]
    luftwaffe_losses: [1660, 2338]
