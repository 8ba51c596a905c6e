rifle:
  {kind: small-arms, range_inches: 9, hits_on: 5, woods_range_inches: 4.5, woods_hits_on: 6,
   basis: sourced, source: "Grant, Battle, part XXIX", note: hits_on is assumed.}
heavy machine gun:
  {kind: small-arms, range_inches: 18, hits_on: 4, woods_range_inches: 9, woods_hits_on: 5,
   basis: sourced, source: "Grant, Battle, part XXIX", note: hits_on is assumed.}
sub-machine gun: {kind: small-arms, range_inches: 4.5, hits_on: 4, basis: assumed}
rocket launcher: {kind: anti-tank, range_inches: 6, attack_points: 5, basis: assumed}
light gun: {kind: anti-tank, range_inches: 18, attack_points: 4, basis: assumed}
tank gun: {kind: anti-tank, range_inches: 30, attack_points: 10, basis: assumed}
tank shell: {kind: high-explosive, range_inches: 30, attack_points: 6, basis: assumed}
anti-tank gun: {kind: anti-tank, range_inches: 30, attack_points: 10, basis: assumed}
howitzer: {kind: high-explosive, range_inches: 96, attack_points: 12, indirect: true, basis: assumed}
bombs: {kind: high-explosive, attack_points: 16, basis: assumed}
rockets: {kind: anti-tank, attack_points: 10, basis: assumed, note: "Always at close range, so doubled on armour."}
