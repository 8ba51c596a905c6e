# Simulated: nine runs in ten fell within each range.
scenario: eighth-air-force
runs: 200
spans:
- start: '1943-08-12'
  end: '1943-08-18'
  ranges:
    luftwaffe_losses: [47, 118]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [94, 182]
    lost_bombers: [78, 165]
    lost_escorts: [0, 8]
    bombers_written_off: [5, 17]
- start: '1943-08-19'
  end: '1943-08-25'
  ranges:
    luftwaffe_losses: [0, 0]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [0, 0]
    lost_bombers: [0, 0]
    lost_escorts: [0, 0]
    bombers_written_off: [0, 0]
- start: '1943-08-26'
  end: '1943-09-01'
  ranges:
    luftwaffe_losses: [5, 30]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [3, 17]
    lost_bombers: [0, 8]
    lost_escorts: [0, 8]
    bombers_written_off: [0, 5]
- start: '1943-09-02'
  end: '1943-09-08'
  ranges:
    luftwaffe_losses: [16, 53]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [18, 61]
    lost_bombers: [11, 54]
    lost_escorts: [0, 7]
    bombers_written_off: [1, 8]
- start: '1943-09-09'
  end: '1943-09-15'
  ranges:
    luftwaffe_losses: [0, 0]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [0, 0]
    lost_bombers: [0, 0]
    lost_escorts: [0, 0]
    bombers_written_off: [0, 0]
- start: '1943-09-16'
  end: '1943-09-22'
  ranges:
    luftwaffe_losses: [0, 0]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [0, 0]
    lost_bombers: [0, 0]
    lost_escorts: [0, 0]
    bombers_written_off: [0, 0]
- start: '1943-09-23'
  end: '1943-09-29'
  ranges:
    luftwaffe_losses: [19, 56]
    luftwaffe_ground_losses: [0, 6]
    usaaf_losses: [21, 54]
    lost_bombers: [9, 35]
    lost_escorts: [0, 11]
    bombers_written_off: [3, 13]
- start: '1943-09-30'
  end: '1943-10-06'
  ranges:
    luftwaffe_losses: [42, 99]
    luftwaffe_ground_losses: [0, 7]
    usaaf_losses: [56, 114]
    lost_bombers: [41, 97]
    lost_escorts: [1, 14]
    bombers_written_off: [3, 12]
- start: '1943-10-07'
  end: '1943-10-13'
  ranges:
    luftwaffe_losses: [46, 102]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [78, 158]
    lost_bombers: [58, 131]
    lost_escorts: [1, 13]
    bombers_written_off: [6, 20]
- start: '1943-10-14'
  end: '1943-10-20'
  ranges:
    luftwaffe_losses: [41, 106]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [48, 115]
    lost_bombers: [36, 97]
    lost_escorts: [1, 16]
    bombers_written_off: [2, 11]
- start: '1943-10-21'
  end: '1943-10-27'
  ranges:
    luftwaffe_losses: [0, 0]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [0, 0]
    lost_bombers: [0, 0]
    lost_escorts: [0, 0]
    bombers_written_off: [0, 0]
- start: '1943-10-28'
  end: '1943-11-03'
  ranges:
    luftwaffe_losses: [4, 36]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [9, 24]
    lost_bombers: [1, 12]
    lost_escorts: [0, 9]
    bombers_written_off: [1, 8]
- start: '1943-11-04'
  end: '1943-11-10'
  ranges:
    luftwaffe_losses: [18, 68]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [26, 62]
    lost_bombers: [15, 41]
    lost_escorts: [0, 13]
    bombers_written_off: [1, 9]
- start: '1943-11-11'
  end: '1943-11-17'
  ranges:
    luftwaffe_losses: [2, 34]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [9, 32]
    lost_bombers: [2, 19]
    lost_escorts: [0, 10]
    bombers_written_off: [1, 9]
- start: '1943-11-18'
  end: '1943-11-24'
  ranges:
    luftwaffe_losses: [0, 0]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [0, 3]
    lost_bombers: [0, 1]
    lost_escorts: [0, 0]
    bombers_written_off: [0, 3]
- start: '1943-11-25'
  end: '1943-12-01'
  ranges:
    luftwaffe_losses: [53, 160]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [70, 137]
    lost_bombers: [31, 84]
    lost_escorts: [7, 36]
    bombers_written_off: [7, 23]
- start: '1943-12-02'
  end: '1943-12-08'
  ranges:
    luftwaffe_losses: [0, 0]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [0, 0]
    lost_bombers: [0, 0]
    lost_escorts: [0, 0]
    bombers_written_off: [0, 0]
- start: '1943-12-09'
  end: '1943-12-15'
  ranges:
    luftwaffe_losses: [8, 47]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [22, 54]
    lost_bombers: [7, 31]
    lost_escorts: [0, 13]
    bombers_written_off: [4, 16]
- start: '1943-12-16'
  end: '1943-12-22'
  ranges:
    luftwaffe_losses: [49, 162]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [67, 136]
    lost_bombers: [34, 85]
    lost_escorts: [5, 32]
    bombers_written_off: [9, 24]
- start: '1943-12-23'
  end: '1943-12-29'
  ranges:
    luftwaffe_losses: [0, 0]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [0, 0]
    lost_bombers: [0, 0]
    lost_escorts: [0, 0]
    bombers_written_off: [0, 0]
- start: '1943-12-30'
  end: '1944-01-05'
  ranges:
    luftwaffe_losses: [108, 261]
    luftwaffe_ground_losses: [0, 10]
    usaaf_losses: [126, 231]
    lost_bombers: [67, 153]
    lost_escorts: [12, 46]
    bombers_written_off: [12, 31]
- start: '1944-01-06'
  end: '1944-01-12'
  ranges:
    luftwaffe_losses: [61, 160]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [64, 155]
    lost_bombers: [33, 120]
    lost_escorts: [4, 26]
    bombers_written_off: [5, 16]
- start: '1944-01-13'
  end: '1944-01-19'
  ranges:
    luftwaffe_losses: [0, 0]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [0, 0]
    lost_bombers: [0, 0]
    lost_escorts: [0, 0]
    bombers_written_off: [0, 0]
- start: '1944-01-20'
  end: '1944-01-26'
  ranges:
    luftwaffe_losses: [0, 0]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [0, 0]
    lost_bombers: [0, 0]
    lost_escorts: [0, 0]
    bombers_written_off: [0, 0]
- start: '1944-01-27'
  end: '1944-02-02'
  ranges:
    luftwaffe_losses: [59, 182]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [62, 149]
    lost_bombers: [33, 98]
    lost_escorts: [4, 31]
    bombers_written_off: [9, 22]
- start: '1944-02-03'
  end: '1944-02-09'
  ranges:
    luftwaffe_losses: [69, 188]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [68, 154]
    lost_bombers: [27, 88]
    lost_escorts: [8, 40]
    bombers_written_off: [8, 25]
- start: '1944-02-10'
  end: '1944-02-16'
  ranges:
    luftwaffe_losses: [67, 199]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [54, 131]
    lost_bombers: [22, 75]
    lost_escorts: [10, 44]
    bombers_written_off: [2, 10]
- start: '1944-02-17'
  end: '1944-02-23'
  ranges:
    luftwaffe_losses: [122, 254]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [132, 263]
    lost_bombers: [77, 204]
    lost_escorts: [10, 44]
    bombers_written_off: [14, 34]
- start: '1944-02-24'
  end: '1944-03-01'
  ranges:
    luftwaffe_losses: [150, 302]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [135, 289]
    lost_bombers: [74, 206]
    lost_escorts: [16, 57]
    bombers_written_off: [9, 27]
- start: '1944-03-02'
  end: '1944-03-08'
  ranges:
    luftwaffe_losses: [187, 370]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [161, 405]
    lost_bombers: [84, 277]
    lost_escorts: [16, 81]
    bombers_written_off: [20, 45]
- start: '1944-03-09'
  end: '1944-03-15'
  ranges:
    luftwaffe_losses: [97, 167]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [81, 199]
    lost_bombers: [43, 141]
    lost_escorts: [9, 41]
    bombers_written_off: [7, 22]
- start: '1944-03-16'
  end: '1944-03-22'
  ranges:
    luftwaffe_losses: [137, 269]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [142, 410]
    lost_bombers: [79, 300]
    lost_escorts: [11, 59]
    bombers_written_off: [16, 38]
- start: '1944-03-23'
  end: '1944-03-29'
  ranges:
    luftwaffe_losses: [88, 163]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [75, 203]
    lost_bombers: [35, 140]
    lost_escorts: [8, 45]
    bombers_written_off: [6, 22]
- start: '1943-08-12'
  end: '1944-03-29'
  ranges:
    luftwaffe_losses: [1816, 2874]
    luftwaffe_ground_losses: [0, 15]
    usaaf_losses: [2018, 3290]
    lost_bombers: [1176, 2270]
    lost_escorts: [232, 542]
    bombers_written_off: [219, 392]
