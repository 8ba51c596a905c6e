# Simulated: nine runs in ten fell within each range.
scenario: whole-battle
runs: 200
spans:
- start: '1940-07-10'
  end: '1940-07-16'
  ranges:
    raf_losses: [12, 34]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [39, 83]
- start: '1940-07-17'
  end: '1940-07-23'
  ranges:
    raf_losses: [8, 25]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [26, 57]
- start: '1940-07-24'
  end: '1940-07-30'
  ranges:
    raf_losses: [12, 35]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [29, 69]
- start: '1940-07-31'
  end: '1940-08-06'
  ranges:
    raf_losses: [5, 21]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [29, 60]
- start: '1940-08-07'
  end: '1940-08-13'
  ranges:
    raf_losses: [55, 101]
    raf_ground_losses: [0, 4]
    luftwaffe_losses: [128, 223]
- start: '1940-08-14'
  end: '1940-08-20'
  ranges:
    raf_losses: [69, 120]
    raf_ground_losses: [2, 12]
    luftwaffe_losses: [126, 222]
- start: '1940-08-21'
  end: '1940-08-27'
  ranges:
    raf_losses: [54, 91]
    raf_ground_losses: [1, 8]
    luftwaffe_losses: [84, 156]
- start: '1940-08-28'
  end: '1940-09-03'
  ranges:
    raf_losses: [93, 161]
    raf_ground_losses: [4, 14]
    luftwaffe_losses: [145, 254]
- start: '1940-09-04'
  end: '1940-09-10'
  ranges:
    raf_losses: [72, 123]
    raf_ground_losses: [0, 7]
    luftwaffe_losses: [113, 201]
- start: '1940-09-11'
  end: '1940-09-17'
  ranges:
    raf_losses: [55, 100]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [103, 178]
- start: '1940-09-18'
  end: '1940-09-24'
  ranges:
    raf_losses: [52, 92]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [98, 175]
- start: '1940-09-25'
  end: '1940-10-01'
  ranges:
    raf_losses: [76, 131]
    raf_ground_losses: [0, 0]
    luftwaffe_losses: [148, 272]
- start: '1940-10-02'
  end: '1940-10-08'
  ranges:
    raf_losses: [36, 70]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [81, 145]
- start: '1940-10-09'
  end: '1940-10-15'
  ranges:
    raf_losses: [31, 62]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [71, 115]
- start: '1940-10-16'
  end: '1940-10-22'
  ranges:
    raf_losses: [14, 35]
    raf_ground_losses: [0, 2]
    luftwaffe_losses: [38, 87]
- start: '1940-10-23'
  end: '1940-10-29'
  ranges:
    raf_losses: [27, 57]
    raf_ground_losses: [0, 4]
    luftwaffe_losses: [65, 123]
- start: '1940-10-30'
  end: '1940-10-31'
  ranges:
    raf_losses: [5, 19]
    raf_ground_losses: [0, 1]
    luftwaffe_losses: [12, 32]
- start: '1940-07-10'
  end: '1940-10-31'
  ranges:
    raf_losses: [801, 1170]
    raf_ground_losses: [18, 38]
    luftwaffe_losses: [1506, 2276]
