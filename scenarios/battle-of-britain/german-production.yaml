# New aircraft each week.
Bf 109: 45   # recalled: about 190 a month in the summer of 1940
Bf 110: 23   # recalled: about 100 a month
Ju 87: 12    # recalled: about 50 a month
Ju 88: 40    # recalled: about 1,800 in the year
He 111: 16   # recalled: about 800 in the year
Do 17: 5     # recalled: production was ending
