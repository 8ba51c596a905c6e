# Simulated: nine runs in ten fell within each range.
scenario: battle-of-britain
runs: 300
spans:
- start: '1940-08-13'
  end: '1940-08-19'
  ranges:
    raf_losses: [93, 149]
    raf_ground_losses: [3, 12]
    luftwaffe_losses: [192, 313]
- start: '1940-08-20'
  end: '1940-08-26'
  ranges:
    raf_losses: [55, 100]
    raf_ground_losses: [1, 9]
    luftwaffe_losses: [89, 155]
- start: '1940-08-27'
  end: '1940-09-02'
  ranges:
    raf_losses: [98, 160]
    raf_ground_losses: [4, 15]
    luftwaffe_losses: [144, 249]
- start: '1940-09-03'
  end: '1940-09-09'
  ranges:
    raf_losses: [89, 147]
    raf_ground_losses: [0, 7]
    luftwaffe_losses: [129, 215]
- start: '1940-09-10'
  end: '1940-09-17'
  ranges:
    raf_losses: [59, 105]
    raf_ground_losses: [0, 3]
    luftwaffe_losses: [100, 181]
- start: '1940-08-13'
  end: '1940-09-17'
  ranges:
    raf_losses: [426, 633]
    raf_ground_losses: [15, 36]
    luftwaffe_losses: [706, 1048]
