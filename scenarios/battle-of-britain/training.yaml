# Pilots, or whole crews, who join the replacement pool each week.
Hurricane: 37   # assumed share of about 280 fighter pilots a month (recalled)
Spitfire: 23    # assumed, as above
Blenheim: 3     # assumed, as above
Defiant: 2      # assumed, as above
Bf 109: 35      # assumed
Bf 110: 12      # assumed
Ju 87: 8        # assumed
Ju 88: 18       # assumed
He 111: 16      # assumed
Do 17: 10       # assumed
