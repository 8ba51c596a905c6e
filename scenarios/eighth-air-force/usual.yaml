# Simulated: nine runs in ten fell within each range.
scenario: eighth-air-force
runs: 200
spans:
- start: '1943-08-12'
  end: '1943-08-18'
  ranges:
    luftwaffe_losses: [48, 115]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [93, 181]
    lost_bombers: [77, 159]
    lost_escorts: [0, 6]
    bombers_written_off: [5, 16]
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
    luftwaffe_losses: [5, 27]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [3, 17]
    lost_bombers: [0, 8]
    lost_escorts: [0, 7]
    bombers_written_off: [0, 5]
- start: '1943-09-02'
  end: '1943-09-08'
  ranges:
    luftwaffe_losses: [19, 54]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [20, 59]
    lost_bombers: [13, 48]
    lost_escorts: [0, 7]
    bombers_written_off: [1, 7]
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
    luftwaffe_losses: [17, 55]
    luftwaffe_ground_losses: [0, 6]
    usaaf_losses: [21, 54]
    lost_bombers: [8, 35]
    lost_escorts: [0, 11]
    bombers_written_off: [3, 13]
- start: '1943-09-30'
  end: '1943-10-06'
  ranges:
    luftwaffe_losses: [42, 96]
    luftwaffe_ground_losses: [0, 7]
    usaaf_losses: [56, 109]
    lost_bombers: [40, 91]
    lost_escorts: [1, 14]
    bombers_written_off: [2, 12]
- start: '1943-10-07'
  end: '1943-10-13'
  ranges:
    luftwaffe_losses: [44, 104]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [80, 151]
    lost_bombers: [57, 122]
    lost_escorts: [1, 14]
    bombers_written_off: [6, 19]
- start: '1943-10-14'
  end: '1943-10-20'
  ranges:
    luftwaffe_losses: [37, 102]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [48, 113]
    lost_bombers: [36, 94]
    lost_escorts: [2, 16]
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
    luftwaffe_losses: [3, 32]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [8, 25]
    lost_bombers: [1, 12]
    lost_escorts: [0, 7]
    bombers_written_off: [1, 8]
- start: '1943-11-04'
  end: '1943-11-10'
  ranges:
    luftwaffe_losses: [19, 66]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [26, 60]
    lost_bombers: [14, 44]
    lost_escorts: [1, 14]
    bombers_written_off: [2, 9]
- start: '1943-11-11'
  end: '1943-11-17'
  ranges:
    luftwaffe_losses: [3, 37]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [10, 32]
    lost_bombers: [2, 17]
    lost_escorts: [0, 9]
    bombers_written_off: [2, 9]
- start: '1943-11-18'
  end: '1943-11-24'
  ranges:
    luftwaffe_losses: [0, 0]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [0, 3]
    lost_bombers: [0, 1]
    lost_escorts: [0, 0]
    bombers_written_off: [0, 2]
- start: '1943-11-25'
  end: '1943-12-01'
  ranges:
    luftwaffe_losses: [55, 160]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [71, 133]
    lost_bombers: [31, 82]
    lost_escorts: [7, 35]
    bombers_written_off: [8, 23]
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
    luftwaffe_losses: [10, 44]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [24, 51]
    lost_bombers: [7, 33]
    lost_escorts: [0, 13]
    bombers_written_off: [4, 16]
- start: '1943-12-16'
  end: '1943-12-22'
  ranges:
    luftwaffe_losses: [57, 148]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [66, 127]
    lost_bombers: [34, 76]
    lost_escorts: [5, 30]
    bombers_written_off: [9, 23]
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
    luftwaffe_losses: [112, 251]
    luftwaffe_ground_losses: [0, 9]
    usaaf_losses: [123, 232]
    lost_bombers: [67, 149]
    lost_escorts: [14, 48]
    bombers_written_off: [14, 31]
- start: '1944-01-06'
  end: '1944-01-12'
  ranges:
    luftwaffe_losses: [63, 159]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [66, 177]
    lost_bombers: [35, 132]
    lost_escorts: [5, 27]
    bombers_written_off: [5, 17]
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
    luftwaffe_losses: [71, 167]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [65, 141]
    lost_bombers: [35, 99]
    lost_escorts: [4, 30]
    bombers_written_off: [8, 22]
- start: '1944-02-03'
  end: '1944-02-09'
  ranges:
    luftwaffe_losses: [64, 184]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [69, 144]
    lost_bombers: [27, 85]
    lost_escorts: [10, 38]
    bombers_written_off: [8, 23]
- start: '1944-02-10'
  end: '1944-02-16'
  ranges:
    luftwaffe_losses: [70, 199]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [57, 131]
    lost_bombers: [25, 78]
    lost_escorts: [10, 45]
    bombers_written_off: [2, 10]
- start: '1944-02-17'
  end: '1944-02-23'
  ranges:
    luftwaffe_losses: [121, 245]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [127, 259]
    lost_bombers: [74, 196]
    lost_escorts: [10, 42]
    bombers_written_off: [13, 34]
- start: '1944-02-24'
  end: '1944-03-01'
  ranges:
    luftwaffe_losses: [147, 302]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [149, 275]
    lost_bombers: [84, 195]
    lost_escorts: [19, 58]
    bombers_written_off: [10, 27]
- start: '1944-03-02'
  end: '1944-03-08'
  ranges:
    luftwaffe_losses: [190, 358]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [180, 385]
    lost_bombers: [93, 260]
    lost_escorts: [19, 76]
    bombers_written_off: [21, 44]
- start: '1944-03-09'
  end: '1944-03-15'
  ranges:
    luftwaffe_losses: [93, 170]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [91, 201]
    lost_bombers: [51, 139]
    lost_escorts: [9, 39]
    bombers_written_off: [8, 21]
- start: '1944-03-16'
  end: '1944-03-22'
  ranges:
    luftwaffe_losses: [158, 273]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [151, 387]
    lost_bombers: [86, 267]
    lost_escorts: [12, 62]
    bombers_written_off: [17, 37]
- start: '1944-03-23'
  end: '1944-03-29'
  ranges:
    luftwaffe_losses: [92, 165]
    luftwaffe_ground_losses: [0, 0]
    usaaf_losses: [80, 203]
    lost_bombers: [37, 144]
    lost_escorts: [8, 43]
    bombers_written_off: [7, 21]
- start: '1943-08-12'
  end: '1944-03-29'
  ranges:
    luftwaffe_losses: [1832, 2856]
    luftwaffe_ground_losses: [0, 15]
    usaaf_losses: [2045, 3143]
    lost_bombers: [1216, 2139]
    lost_escorts: [239, 536]
    bombers_written_off: [223, 384]
