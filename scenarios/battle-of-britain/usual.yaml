# Simulated: nine runs in ten fell within each range.
scenario: battle-of-britain
runs: 300
spans:
- start: '1940-08-13'
  end: '1940-08-19'
  ranges:
    raf_losses: [84, 141]
    raf_ground_losses: [3, 12]
    luftwaffe_losses: [176, 288]
- start: '1940-08-20'
  end: '1940-08-26'
  ranges:
    raf_losses: [62, 106]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [89, 160]
- start: '1940-08-27'
  end: '1940-09-02'
  ranges:
    raf_losses: [90, 151]
    raf_ground_losses: [3, 14]
    luftwaffe_losses: [135, 225]
- start: '1940-09-03'
  end: '1940-09-09'
  ranges:
    raf_losses: [85, 143]
    raf_ground_losses: [0, 8]
    luftwaffe_losses: [133, 216]
- start: '1940-09-10'
  end: '1940-09-17'
  ranges:
    raf_losses: [63, 105]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [106, 181]
- start: '1940-08-13'
  end: '1940-09-17'
  ranges:
    raf_losses: [411, 619]
    raf_ground_losses: [15, 33]
    luftwaffe_losses: [690, 1017]
