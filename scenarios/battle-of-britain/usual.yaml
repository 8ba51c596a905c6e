# Simulated: nine runs in ten fell within each range.
scenario: battle-of-britain
runs: 300
spans:
- start: '1940-08-13'
  end: '1940-08-19'
  ranges:
    raf_losses: [89, 148]
    raf_ground_losses: [3, 12]
    luftwaffe_losses: [194, 306]
- start: '1940-08-20'
  end: '1940-08-26'
  ranges:
    raf_losses: [58, 100]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [93, 159]
- start: '1940-08-27'
  end: '1940-09-02'
  ranges:
    raf_losses: [94, 156]
    raf_ground_losses: [3, 14]
    luftwaffe_losses: [139, 248]
- start: '1940-09-03'
  end: '1940-09-09'
  ranges:
    raf_losses: [91, 148]
    raf_ground_losses: [0, 7]
    luftwaffe_losses: [128, 218]
- start: '1940-09-10'
  end: '1940-09-17'
  ranges:
    raf_losses: [62, 103]
    raf_ground_losses: [0, 4]
    luftwaffe_losses: [100, 178]
- start: '1940-08-13'
  end: '1940-09-17'
  ranges:
    raf_losses: [426, 616]
    raf_ground_losses: [15, 34]
    luftwaffe_losses: [713, 1053]
