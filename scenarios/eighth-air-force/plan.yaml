# The bombers sent, their targets and the escorts' numbers are sourced or recalled, as each day says.
# Routes, heights and missing times are assumed, by the rules in docs/background/eighth-air-force.md.
format: 1
start: 1943-08-12
end: 1944-03-29
flown: true

days:
  1943-08-12: {weather: fine, sorties: 330, basis: recalled}
  1943-08-16: {weather: fine, sorties: 246, basis: retrieved, source: "McKillop", note: "the escort is assumed"}
  1943-08-17: {weather: fine, sorties: 376, basis: retrieved, source: "McKillop; Davis"}
  1943-08-27: {weather: fine, sorties: 224, basis: retrieved, source: "McKillop via scottylive.com"}
  1943-09-06: {weather: cloudy, sorties: 338, basis: retrieved, source: "McKillop"}
  1943-09-23: {weather: fine, sorties: 338, basis: retrieved, source: "McKillop", note: "the escort is assumed"}
  1943-09-26: {weather: poor, sorties: 202, basis: retrieved, source: "McKillop", note: "the escort is assumed"}
  1943-09-27: {weather: cloudy, sorties: 308, basis: retrieved, source: "McKillop"}
  1943-10-02: {weather: cloudy, sorties: 370, basis: retrieved, source: "McKillop"}
  1943-10-04: {weather: fine, sorties: 323, basis: retrieved, source: "McKillop"}
  1943-10-08: {weather: fine, sorties: 399, basis: retrieved, source: "McKillop"}
  1943-10-09: {weather: fine, sorties: 378, basis: retrieved, source: "McKillop"}
  1943-10-10: {weather: fine, sorties: 274, basis: retrieved, source: "McKillop; stelzriede.com"}
  1943-10-14: {weather: fine, sorties: 291, basis: retrieved, source: "McKillop; Davis"}
  1943-10-20: {weather: cloudy, sorties: 170, basis: retrieved, source: "McKillop via scottylive.com", note: "the escort is assumed"}
  1943-11-03: {weather: cloudy, sorties: 566, basis: retrieved, source: "McKillop"}
  1943-11-05: {weather: cloudy, sorties: 503, basis: retrieved, source: "McKillop"}
  1943-11-13: {weather: poor, sorties: 272, basis: retrieved, source: "McKillop"}
  1943-11-16: {sorties: 388, basis: retrieved, source: "McKillop via scottylive.com"}
  1943-11-18: {sorties: 102, basis: recalled, note: "no escort is assumed, as on 16 November"}
  1943-11-26: {weather: cloudy, sorties: 633, basis: retrieved, source: "McKillop"}
  1943-11-29: {weather: poor, sorties: 360, basis: retrieved, source: "McKillop"}
  1943-11-30: {weather: poor, sorties: 381, basis: retrieved, source: "McKillop"}
  1943-12-01: {weather: cloudy, sorties: 299, basis: retrieved, source: "McKillop"}
  1943-12-11: {sorties: 583, basis: retrieved, source: "McKillop"}
  1943-12-13: {weather: poor, sorties: 710, basis: retrieved, source: "McKillop"}
  1943-12-16: {weather: cloudy, sorties: 631, basis: retrieved, source: "McKillop"}
  1943-12-20: {weather: cloudy, sorties: 546, basis: retrieved, source: "McKillop text via ww2aircraft.net thread 6116 page 39"}
  1943-12-22: {weather: cloudy, sorties: 571, basis: retrieved, source: "McKillop"}
  1943-12-30: {weather: cloudy, sorties: 710, basis: retrieved, source: "McKillop"}
  1943-12-31: {sorties: 572, basis: retrieved, source: "McKillop"}
  1944-01-04: {sorties: 644, basis: retrieved, source: "McKillop"}
  1944-01-05: {sorties: 519, basis: retrieved, source: "McKillop"}
  1944-01-07: {sorties: 502, basis: retrieved, source: "McKillop; etherit.co.uk via freerepublic.com"}
  1944-01-11: {weather: poor, sorties: 663, basis: retrieved, source: "McKillop; ideals.illinois.edu/items/73606"}
  1944-01-29: {sorties: 863, basis: retrieved, source: "McKillop"}
  1944-01-30: {weather: cloudy, sorties: 777, basis: recalled, source: "McKillop", note: "partly retrieved; the escort's types are assumed"}
  1944-02-03: {weather: poor, sorties: 864, basis: recalled, source: "McKillop; Time 1944-02-14", note: "partly retrieved"}
  1944-02-04: {weather: poor, sorties: 748, basis: recalled, source: "McKillop", note: "partly retrieved"}
  1944-02-08: {sorties: 236, basis: recalled, note: "the escort is assumed"}
  1944-02-10: {sorties: 250, basis: recalled, source: "McKillop", note: "partly retrieved"}
  1944-02-11: {sorties: 424, basis: recalled, source: "McKillop", note: "partly retrieved"}
  1944-02-20: {sorties: 1003, basis: retrieved, source: "McKillop"}
  1944-02-21: {weather: cloudy, sorties: 861, basis: retrieved, source: "McKillop"}
  1944-02-22: {weather: poor, sorties: 799, basis: retrieved, source: "McKillop"}
  1944-02-24: {sorties: 809, basis: recalled, source: "Levine", note: "partly retrieved"}
  1944-02-25: {sorties: 754, basis: retrieved, source: "McKillop"}
  1944-02-29: {sorties: 226, basis: recalled, note: "the escort is assumed"}
  1944-03-02: {sorties: 481, basis: recalled, note: "the escort is assumed"}
  1944-03-03: {weather: poor, sorties: 748, basis: retrieved, source: "McKillop"}
  1944-03-04: {weather: poor, sorties: 502, basis: recalled, source: "McKillop", note: "partly retrieved"}
  1944-03-05: {weather: cloudy, sorties: 219, basis: recalled, source: "McKillop", note: "partly retrieved"}
  1944-03-06: {sorties: 730, basis: retrieved, source: "McKillop; ww2today.com and Davis"}
  1944-03-08: {weather: fine, sorties: 623, basis: retrieved, source: "McKillop; Boog; Levine"}
  1944-03-09: {sorties: 526, basis: retrieved, source: "McKillop"}
  1944-03-11: {weather: cloudy, sorties: 175, basis: retrieved, source: "McKillop"}
  1944-03-13: {weather: poor, sorties: 271, basis: retrieved, source: "McKillop via scottylive.com"}
  1944-03-15: {sorties: 344, basis: recalled, note: "the escort is assumed"}
  1944-03-16: {weather: cloudy, sorties: 714, basis: retrieved, source: "McKillop; 457thbombgroupassoc.org"}
  1944-03-18: {sorties: 738, basis: retrieved, source: "McKillop"}
  1944-03-19: {sorties: 193, basis: retrieved, source: "McKillop"}
  1944-03-20: {sorties: 445, basis: recalled, note: "the escort is assumed"}
  1944-03-22: {weather: cloudy, sorties: 688, basis: retrieved, source: "McKillop"}
  1944-03-23: {weather: poor, sorties: 768, basis: recalled, source: "McKillop", note: "partly retrieved; the split between targets is assumed"}
  1944-03-24: {weather: cloudy, sorties: 436, basis: retrieved, source: "McKillop"}
  1944-03-29: {sorties: 236, basis: recalled, note: "the escort is assumed"}

raids:
  - {date: 1943-08-12, time: "12:00", time_marks: target, target: Gelsenkirchen, height_ft: 23000, bombers: {B-17: 330}, escort: {P-47: 131}, in_relays: true}
  - {date: 1943-08-16, time: "09:29", time_marks: target, target: Paris, height_ft: 23000, bombers: {B-17: 180}, escort: {P-47: 96}, in_relays: true}
  - {date: 1943-08-16, time: "09:11", time_marks: target, target: Poix, height_ft: 23000, bombers: {B-17: 66}, escort: {P-47: 35}, in_relays: true}
  - {date: 1943-08-17, time: "14:59", time_marks: target, target: Schweinfurt, height_ft: 23000, bombers: {B-17: 230}, escort: {P-47: 147}, in_relays: true}
  - {date: 1943-08-17, time: "11:48", time_marks: target, target: Regensburg, height_ft: 23000, bombers: {B-17: 146}, escort: {P-47: 93}, in_relays: true}
  - {date: 1943-08-27, time: "18:46", time_marks: target, target: Watten, height_ft: 23000, bombers: {B-17: 224}, escort: {P-47: 173}, in_relays: true}
  - {date: 1943-09-06, time: "09:51", time_marks: target, target: Stuttgart, height_ft: 23000, bombers: {B-17: 181}, escort: {P-47: 94}, in_relays: true}
  - {date: 1943-09-06, time: "09:40", time_marks: target, target: Stuttgart, height_ft: 23000, bombers: {B-17: 157}, escort: {P-47: 82}, in_relays: true}
  - {date: 1943-09-06, time: "09:51", time_marks: target, target: Emden, height_ft: 23000, bombers: 69, route: [German Bight], feint: true, purpose: diversion}
  - {date: 1943-09-23, time: "08:13", time_marks: target, target: Nantes, height_ft: 23000, bombers: {B-17: 117}, escort: {P-47: 60}, in_relays: true}
  - {date: 1943-09-23, time: "08:25", time_marks: target, target: Vannes, height_ft: 23000, bombers: {B-17: 67}, escort: {P-47: 34}, in_relays: true}
  - {date: 1943-09-23, time: "08:14", time_marks: target, target: Lorient, height_ft: 23000, bombers: {B-17: 63}, escort: {P-47: 32}, in_relays: true}
  - {date: 1943-09-23, time: "18:10", time_marks: target, target: Nantes, height_ft: 23000, bombers: {B-17: 91}, escort: {P-47: 47}, in_relays: true}
  - {date: 1943-09-26, time: "17:51", time_marks: target, target: Reims, height_ft: 23000, bombers: {B-17: 84}, escort: {P-47: 72}, in_relays: true}
  - {date: 1943-09-26, time: "17:51", time_marks: target, target: Paris, height_ft: 23000, bombers: {B-17: 55}, escort: {P-47: 47}, in_relays: true}
  - {date: 1943-09-26, time: "17:51", time_marks: target, target: Paris, height_ft: 23000, bombers: {B-17: 63}, escort: {P-47: 54}, in_relays: true}
  - {date: 1943-09-26, time: "17:51", time_marks: target, target: Emden, height_ft: 23000, bombers: 37, route: [German Bight], feint: true, purpose: diversion}
  - {date: 1943-09-27, time: "09:58", time_marks: target, target: Emden, height_ft: 23000, bombers: {B-17: 308}, escort: {P-47: 262}, in_relays: true, route: [German Bight]}
  - {date: 1943-09-27, time: "09:58", time_marks: target, target: Emden, height_ft: 23000, bombers: 24, route: [German Bight], feint: true, purpose: diversion}
  - {date: 1943-10-02, time: "15:57", time_marks: target, target: Emden, height_ft: 23000, bombers: {B-17: 349}, escort: {P-47: 214}, in_relays: true, route: [German Bight]}
  - {date: 1943-10-02, time: "15:57", time_marks: target, target: Woensdrecht, height_ft: 23000, bombers: {B-24: 21}, escort: {P-47: 13}, in_relays: true}
  - {date: 1943-10-04, time: "10:59", time_marks: target, target: Wiesbaden, height_ft: 23000, bombers: {B-17: 104}, escort: {P-47: 72}, in_relays: true}
  - {date: 1943-10-04, time: "11:10", time_marks: target, target: Frankfurt, height_ft: 23000, bombers: {B-17: 51}, escort: {P-47: 35}, in_relays: true}
  - {date: 1943-10-04, time: "11:36", time_marks: target, target: Saarlautern, height_ft: 23000, bombers: {B-17: 115}, escort: {P-47: 79}, in_relays: true}
  - {date: 1943-10-04, time: "11:33", time_marks: target, target: Saarbrucken, height_ft: 23000, bombers: {B-17: 53}, escort: {P-47: 37}, in_relays: true}
  - {date: 1943-10-04, time: "10:59", time_marks: target, target: Emden, height_ft: 23000, bombers: 38, route: [German Bight], feint: true, purpose: diversion}
  - {date: 1943-10-08, time: "15:05", time_marks: target, target: Bremen, height_ft: 23000, bombers: {B-17: 118}, escort: {P-47: 81}, in_relays: true, route: [German Bight]}
  - {date: 1943-10-08, time: "15:12", time_marks: target, target: Bremen, height_ft: 23000, bombers: {B-17: 56}, escort: {P-47: 38}, in_relays: true, route: [German Bight]}
  - {date: 1943-10-08, time: "16:22", time_marks: target, target: Vegesack, height_ft: 23000, bombers: {B-24: 55}, escort: {P-47: 38}, in_relays: true, route: [German Bight]}
  - {date: 1943-10-08, time: "15:05", time_marks: target, target: Bremen, height_ft: 23000, bombers: {B-17: 170}, escort: {P-47: 117}, in_relays: true, route: [German Bight]}
  - {date: 1943-10-09, time: "11:42", time_marks: target, target: Anklam, height_ft: 23000, bombers: {B-17: 115}, route: [German Bight, Little Belt]}
  - {date: 1943-10-09, time: "12:53", time_marks: target, target: Marienburg, height_ft: 23000, bombers: {B-17: 100}, route: [German Bight, Little Belt]}
  - {date: 1943-10-09, time: "13:05", time_marks: target, target: Danzig, height_ft: 23000, bombers: {B-24: 51}, route: [German Bight, Little Belt]}
  - {date: 1943-10-09, time: "13:04", time_marks: target, target: Gdynia, height_ft: 23000, bombers: {B-17: 112}, route: [German Bight, Little Belt]}
  - {date: 1943-10-10, time: "15:03", time_marks: target, target: Munster, height_ft: 23000, bombers: {B-17: 274}, escort: {P-47: 216}, in_relays: true}
  - {date: 1943-10-10, time: "15:03", time_marks: target, target: Emden, height_ft: 23000, bombers: 39, route: [German Bight], feint: true, purpose: diversion}
  - {date: 1943-10-14, time: "14:39", time_marks: target, target: Schweinfurt, height_ft: 23000, bombers: {B-17: 291}, escort: {P-47: 196}, in_relays: true}
  - {date: 1943-10-14, time: "14:39", time_marks: target, target: Emden, height_ft: 23000, bombers: 60, route: [German Bight], feint: true, purpose: diversion}
  - {date: 1943-10-20, time: "14:13", time_marks: target, target: Duren, height_ft: 23000, bombers: {B-17: 170}, escort: {P-47: 196}, in_relays: true}
  - {date: 1943-10-20, time: "14:13", time_marks: target, target: Emden, height_ft: 23000, bombers: 70, route: [German Bight], feint: true, purpose: diversion}
  - {date: 1943-11-03, time: "13:07", time_marks: target, target: Wilhelmshaven, height_ft: 23000, bombers: {bombers: 566}, escort: {P-38: 45, P-47: 333}, in_relays: true, route: [German Bight]}
  - {date: 1943-11-05, time: "13:13", time_marks: target, target: Gelsenkirchen, height_ft: 23000, bombers: {B-17: 385}, escort: {P-38: 36, P-47: 257}, in_relays: true}
  - {date: 1943-11-05, time: "13:49", time_marks: target, target: Munster, height_ft: 23000, bombers: {B-24: 118}, escort: {P-38: 11, P-47: 79}, in_relays: true}
  - {date: 1943-11-13, time: "11:20", time_marks: target, target: Bremen, height_ft: 23000, bombers: {B-17: 163, B-24: 109}, escort: {P-38: 45, P-47: 345}, in_relays: true, route: [German Bight]}
  - {date: 1943-11-16, time: "11:33", time_marks: target, target: Knaben, height_ft: 23000, bombers: {B-17: 189}}
  - {date: 1943-11-16, time: "11:43", time_marks: target, target: Rjukan, height_ft: 23000, bombers: {B-17: 160}}
  - {date: 1943-11-16, time: "12:04", time_marks: target, target: Rjukan, height_ft: 23000, bombers: {B-24: 39}}
  - {date: 1943-11-18, time: "12:00", time_marks: target, target: Kjeller, height_ft: 23000, bombers: {B-24: 102}}
  - {date: 1943-11-26, time: "11:45", time_marks: target, target: Bremen, height_ft: 23000, bombers: {B-17: 404, B-24: 101}, escort: {P-38: 22, P-47: 282}, in_relays: true, route: [German Bight]}
  - {date: 1943-11-26, time: "11:45", time_marks: target, target: Paris, height_ft: 23000, bombers: {B-17: 128}, escort: {P-38: 6, P-47: 71}, in_relays: true}
  - {date: 1943-11-29, time: "14:29", time_marks: target, target: Bremen, height_ft: 23000, bombers: {B-17: 360}, escort: {P-38: 38, P-47: 314}, in_relays: true, route: [German Bight]}
  - {date: 1943-11-30, time: "12:00", time_marks: target, target: Solingen, height_ft: 23000, bombers: {B-17: 352, B-24: 29}, escort: {P-38: 20, P-47: 327}, in_relays: true}
  - {date: 1943-12-01, time: "11:59", time_marks: target, target: Solingen, height_ft: 23000, bombers: {B-17: 221, B-24: 78}, escort: {P-38: 42, P-47: 374}, in_relays: true}
  - {date: 1943-12-11, time: "12:20", time_marks: target, target: Emden, height_ft: 23000, bombers: {B-17: 490, B-24: 93}, escort: {P-38: 31, P-47: 313, P-51: 44}, in_relays: true, route: [German Bight]}
  - {date: 1943-12-13, time: "11:59", time_marks: target, target: Bremen, height_ft: 23000, bombers: {B-17: 182}, escort: {P-38: 8, P-47: 83, P-51: 11}, in_relays: true, route: [German Bight]}
  - {date: 1943-12-13, time: "12:45", time_marks: target, target: Kiel, height_ft: 23000, bombers: {B-17: 415, B-24: 113}, escort: {P-38: 23, P-47: 239, P-51: 30}, in_relays: true, route: [German Bight]}
  - {date: 1943-12-16, time: "13:09", time_marks: target, target: Bremen, height_ft: 23000, bombers: {B-17: 490, B-24: 141}, escort: {P-38: 31, P-47: 131, P-51: 39}, in_relays: true, route: [German Bight]}
  - {date: 1943-12-20, time: "12:00", time_marks: target, target: Bremen, height_ft: 23000, bombers: {B-17: 419, B-24: 127}, escort: {P-38: 26, P-47: 418, P-51: 47}, in_relays: true, route: [German Bight]}
  - {date: 1943-12-22, time: "13:56", time_marks: target, target: Osnabruck, height_ft: 23000, bombers: {B-17: 248, B-24: 100}, escort: {P-38: 24, P-47: 273, P-51: 17}, in_relays: true}
  - {date: 1943-12-22, time: "13:53", time_marks: target, target: Munster, height_ft: 23000, bombers: {B-17: 159, B-24: 64}, escort: {P-38: 16, P-47: 175, P-51: 11}, in_relays: true}
  - {date: 1943-12-30, time: "11:56", time_marks: target, target: Ludwigshafen, height_ft: 23000, bombers: {B-17: 542, B-24: 168}, escort: {P-38: 79, P-47: 463, P-51: 41}, in_relays: true}
  - {date: 1943-12-31, time: "12:11", time_marks: target, target: Bordeaux, height_ft: 23000, bombers: {B-17: 236, B-24: 60}, escort: {P-38: 38, P-47: 228, P-51: 17}, in_relays: true}
  - {date: 1943-12-31, time: "12:11", time_marks: target, target: Gironde, height_ft: 23000, bombers: {B-17: 57}, escort: {P-38: 8, P-47: 44, P-51: 3}, in_relays: true}
  - {date: 1943-12-31, time: "12:11", time_marks: target, target: Saint-Jean-d'Angely, height_ft: 23000, bombers: {B-24: 94}, escort: {P-38: 12, P-47: 73, P-51: 6}, in_relays: true}
  - {date: 1943-12-31, time: "12:07", time_marks: target, target: Paris, height_ft: 23000, bombers: {B-17: 125}, escort: {P-38: 16, P-47: 96, P-51: 7}, in_relays: true}
  - {date: 1944-01-04, time: "12:00", time_marks: target, target: Kiel, height_ft: 23000, bombers: {B-17: 439, B-24: 130}, escort: {P-38: 70, P-51: 42}, in_relays: true, route: [German Bight]}
  - {date: 1944-01-04, time: "12:00", time_marks: target, target: Munster, height_ft: 23000, bombers: {B-17: 75}, escort: {P-47: 430}, in_relays: true}
  - {date: 1944-01-05, time: "12:00", time_marks: target, target: Kiel, height_ft: 23000, bombers: {B-17: 131, B-24: 114}, escort: {P-38: 70, P-51: 41}, in_relays: true, route: [German Bight]}
  - {date: 1944-01-05, time: "12:00", time_marks: target, target: Bordeaux, height_ft: 23000, bombers: {B-17: 117}, escort: {P-47: 76}, in_relays: true}
  - {date: 1944-01-05, time: "12:00", time_marks: target, target: Tours, height_ft: 23000, bombers: {B-17: 79}, escort: {P-47: 149}, in_relays: true}
  - {date: 1944-01-05, time: "12:00", time_marks: target, target: Dusseldorf, height_ft: 23000, bombers: {B-17: 78}}
  - {date: 1944-01-07, time: "12:00", time_marks: target, target: Ludwigshafen, height_ft: 23000, bombers: {B-17: 382, B-24: 120}, escort: {P-38: 71, P-47: 463, P-51: 37}, in_relays: true}
  - {date: 1944-01-11, time: "12:00", time_marks: target, target: Oschersleben, height_ft: 23000, bombers: {B-17: 177}, escort: {P-47: 108, P-51: 27}, in_relays: true}
  - {date: 1944-01-11, time: "12:00", time_marks: target, target: Halberstadt, height_ft: 23000, bombers: {B-17: 114}, escort: {P-47: 69, P-51: 17}, in_relays: true}
  - {date: 1944-01-11, time: "12:00", time_marks: target, target: Brunswick, height_ft: 23000, bombers: {B-17: 234, B-24: 138}, escort: {P-47: 322, P-38: 49}, in_relays: true}
  - {date: 1944-01-29, time: "12:00", time_marks: target, target: Frankfurt, height_ft: 23000, bombers: {B-17: 675, B-24: 188}, escort: {P-38: 89, P-47: 503, P-51: 40}, in_relays: true}
  - {date: 1944-01-30, time: "12:00", time_marks: target, target: Brunswick, height_ft: 23000, bombers: {B-17: 623, B-24: 154}, escort: {P-38: 90, P-47: 505, P-51: 40}, in_relays: true}
  - {date: 1944-02-03, time: "12:00", time_marks: target, target: Wilhelmshaven, height_ft: 23000, bombers: {B-17: 671, B-24: 193}, escort: {P-38: 74, P-47: 508, P-51: 50}, in_relays: true, route: [German Bight]}
  - {date: 1944-02-04, time: "12:00", time_marks: target, target: Frankfurt, height_ft: 23000, bombers: {B-17: 589, B-24: 159}, escort: {P-38: 56, P-47: 537, P-51: 44}, in_relays: true}
  - {date: 1944-02-08, time: "12:00", time_marks: target, target: Frankfurt, height_ft: 23000, bombers: {B-17: 236}, escort: {P-38: 56, P-47: 537, P-51: 44}, in_relays: true}
  - {date: 1944-02-10, time: "12:00", time_marks: target, target: Brunswick, height_ft: 23000, bombers: {B-17: 169}, escort: {P-47: 357, P-38: 64, P-51: 45}, in_relays: true}
  - {date: 1944-02-10, time: "12:00", time_marks: target, target: Gilze-Rijen, height_ft: 23000, bombers: {B-24: 81}, escort: {P-47: 91}, in_relays: true}
  - {date: 1944-02-11, time: "12:00", time_marks: target, target: Frankfurt, height_ft: 23000, bombers: {B-17: 223}, escort: {P-47: 486, P-51: 38, P-38: 82}, in_relays: true}
  - {date: 1944-02-11, time: "12:00", time_marks: target, target: Siracourt, height_ft: 23000, bombers: {B-24: 201}, escort: {P-47: 85, P-51: 41}, in_relays: true}
  - {date: 1944-02-20, time: "12:00", time_marks: target, target: Leipzig, height_ft: 23000, bombers: {B-17: 417}, escort: {P-38: 57, P-47: 404, P-51: 44}, in_relays: true}
  - {date: 1944-02-20, time: "12:00", time_marks: target, target: Tutow, height_ft: 23000, bombers: {B-17: 314}, route: [German Bight, Little Belt]}
  - {date: 1944-02-20, time: "12:00", time_marks: target, target: Brunswick, height_ft: 23000, bombers: {B-24: 272}, escort: {P-38: 37, P-47: 264, P-51: 29}, in_relays: true}
  - {date: 1944-02-21, time: "12:00", time_marks: target, target: Gutersloh, height_ft: 23000, bombers: {B-17: 336}, escort: {P-38: 27, P-47: 211, P-51: 27}, in_relays: true}
  - {date: 1944-02-21, time: "12:00", time_marks: target, target: Diepholz, height_ft: 23000, bombers: {B-17: 281}, escort: {P-38: 22, P-47: 177, P-51: 22}, in_relays: true}
  - {date: 1944-02-21, time: "12:00", time_marks: target, target: Achmer, height_ft: 23000, bombers: {B-24: 244}, escort: {P-38: 20, P-47: 154, P-51: 19}, in_relays: true}
  - {date: 1944-02-22, time: "12:00", time_marks: target, target: Aschersleben, height_ft: 23000, bombers: {B-17: 289}, escort: {P-38: 24, P-47: 193, P-51: 20}, in_relays: true}
  - {date: 1944-02-22, time: "12:00", time_marks: target, target: Schweinfurt, height_ft: 23000, bombers: {B-17: 333}, escort: {P-38: 28, P-47: 223, P-51: 24}, in_relays: true}
  - {date: 1944-02-22, time: "12:00", time_marks: target, target: Aschersleben, height_ft: 23000, bombers: {B-24: 177}, escort: {P-38: 15, P-47: 119, P-51: 13}, in_relays: true, feint: true}
  - {date: 1944-02-24, time: "12:00", time_marks: target, target: Schweinfurt, height_ft: 23000, bombers: {B-17: 266}, escort: {P-38: 23, P-47: 200, P-51: 29}, in_relays: true}
  - {date: 1944-02-24, time: "12:00", time_marks: target, target: Gotha, height_ft: 23000, bombers: {B-24: 239}, escort: {P-38: 21, P-47: 180, P-51: 26}, in_relays: true}
  - {date: 1944-02-24, time: "12:00", time_marks: target, target: Rostock, height_ft: 23000, bombers: {B-17: 304}, escort: {P-38: 26, P-47: 229, P-51: 33}, in_relays: true, route: [German Bight, Little Belt]}
  - {date: 1944-02-25, time: "12:00", time_marks: target, target: Augsburg, height_ft: 23000, bombers: {B-17: 268}, escort: {P-38: 26, P-47: 244, P-51: 49}, in_relays: true}
  - {date: 1944-02-25, time: "12:00", time_marks: target, target: Regensburg, height_ft: 23000, bombers: {B-17: 290}, escort: {P-38: 28, P-47: 264, P-51: 54}, in_relays: true}
  - {date: 1944-02-25, time: "12:00", time_marks: target, target: Furth, height_ft: 23000, bombers: {B-24: 196}, escort: {P-38: 19, P-47: 179, P-51: 36}, in_relays: true}
  - {date: 1944-02-29, time: "12:00", time_marks: target, target: Brunswick, height_ft: 23000, bombers: {B-17: 226}, escort: {P-38: 73, P-47: 687, P-51: 139}, in_relays: true}
  - {date: 1944-03-02, time: "12:00", time_marks: target, target: Frankfurt, height_ft: 23000, bombers: {B-17: 327, B-24: 154}, escort: {P-38: 73, P-47: 687, P-51: 139}, in_relays: true}
  - {date: 1944-03-03, time: "12:00", time_marks: target, target: Berlin, height_ft: 23000, bombers: {B-17: 555, B-24: 193}, escort: {P-38: 89, P-47: 484, P-51: 130}, in_relays: true}
  - {date: 1944-03-04, time: "12:00", time_marks: target, target: Berlin, height_ft: 23000, bombers: {B-17: 502}, escort: {P-38: 86, P-47: 563, P-51: 121}, in_relays: true}
  - {date: 1944-03-05, time: "12:00", time_marks: target, target: Bordeaux, height_ft: 23000, bombers: {B-24: 219}, escort: {P-38: 34, P-47: 185, P-51: 88}, in_relays: true}
  - {date: 1944-03-06, time: "12:00", time_marks: target, target: Berlin, height_ft: 23000, bombers: {B-17: 504, B-24: 226}, escort: {P-38: 86, P-47: 615, P-51: 100}, in_relays: true}
  - {date: 1944-03-08, time: "12:00", time_marks: target, target: Erkner, height_ft: 23000, bombers: {B-17: 414, B-24: 209}, escort: {P-38: 104, P-47: 613, P-51: 174}, in_relays: true}
  - {date: 1944-03-09, time: "12:00", time_marks: target, target: Berlin, height_ft: 23000, bombers: {B-17: 361}, escort: {P-38: 57, P-47: 393, P-51: 105}, in_relays: true}
  - {date: 1944-03-09, time: "12:00", time_marks: target, target: Hannover, height_ft: 23000, bombers: {B-24: 165}, escort: {P-38: 26, P-47: 179, P-51: 48}, in_relays: true}
  - {date: 1944-03-11, time: "12:00", time_marks: target, target: Munster, height_ft: 23000, bombers: {B-17: 124}, escort: {P-47: 90, P-51: 50}, in_relays: true}
  - {date: 1944-03-11, time: "12:00", time_marks: target, target: Wizernes, height_ft: 23000, bombers: {B-24: 51}, escort: {P-47: 213, P-38: 40}, in_relays: true}
  - {date: 1944-03-13, time: "12:00", time_marks: target, target: Pas de Calais, height_ft: 23000, bombers: {B-17: 127, B-24: 144}, escort: {P-47: 213}, in_relays: true}
  - {date: 1944-03-15, time: "12:00", time_marks: target, target: Brunswick, height_ft: 23000, bombers: {B-17: 187, B-24: 157}, escort: {P-38: 40, P-47: 303, P-51: 50}, in_relays: true}
  - {date: 1944-03-16, time: "12:00", time_marks: target, target: Augsburg, height_ft: 23000, bombers: {B-17: 501}, escort: {P-38: 88, P-47: 427, P-51: 95}, in_relays: true}
  - {date: 1944-03-16, time: "12:00", time_marks: target, target: Friedrichshafen, height_ft: 23000, bombers: {B-24: 213}, escort: {P-38: 37, P-47: 181, P-51: 40}, in_relays: true}
  - {date: 1944-03-18, time: "12:00", time_marks: target, target: Oberpfaffenhofen, height_ft: 23000, bombers: {B-17: 290}, escort: {P-38: 44, P-47: 235, P-51: 84}, in_relays: true}
  - {date: 1944-03-18, time: "12:00", time_marks: target, target: Munich, height_ft: 23000, bombers: {B-17: 221}, escort: {P-38: 34, P-47: 179, P-51: 64}, in_relays: true}
  - {date: 1944-03-18, time: "12:00", time_marks: target, target: Friedrichshafen, height_ft: 23000, bombers: {B-24: 227}, escort: {P-38: 35, P-47: 184, P-51: 66}, in_relays: true}
  - {date: 1944-03-19, time: "12:00", time_marks: target, target: Wizernes, height_ft: 23000, bombers: {B-17: 129}, escort: {P-47: 55}, in_relays: true}
  - {date: 1944-03-19, time: "12:00", time_marks: target, target: Mimoyecques, height_ft: 23000, bombers: {B-17: 64}, escort: {P-47: 27}, in_relays: true}
  - {date: 1944-03-20, time: "12:00", time_marks: target, target: Frankfurt, height_ft: 23000, bombers: {B-17: 353, B-24: 92}, escort: {P-38: 113, P-47: 598, P-51: 214}, in_relays: true}
  - {date: 1944-03-22, time: "12:00", time_marks: target, target: Berlin, height_ft: 23000, bombers: {B-17: 474, B-24: 214}, escort: {P-38: 125, P-47: 496, P-51: 196}, in_relays: true}
  - {date: 1944-03-23, time: "12:00", time_marks: target, target: Brunswick, height_ft: 23000, bombers: {B-17: 174, B-24: 82}, escort: {P-38: 40, P-47: 180, P-51: 61}, in_relays: true}
  - {date: 1944-03-23, time: "12:00", time_marks: target, target: Munster, height_ft: 23000, bombers: {B-17: 175, B-24: 81}, escort: {P-38: 40, P-47: 180, P-51: 61}, in_relays: true}
  - {date: 1944-03-23, time: "12:00", time_marks: target, target: Munster-Handorf, height_ft: 23000, bombers: {B-17: 175, B-24: 81}, escort: {P-38: 39, P-47: 179, P-51: 61}, in_relays: true}
  - {date: 1944-03-24, time: "12:00", time_marks: target, target: Schweinfurt, height_ft: 23000, bombers: {B-17: 230}, escort: {P-38: 44, P-47: 159, P-51: 82}, in_relays: true}
  - {date: 1944-03-24, time: "12:00", time_marks: target, target: Nancy, height_ft: 23000, bombers: {B-24: 206}, escort: {P-38: 40, P-47: 142, P-51: 73}, in_relays: true}
  - {date: 1944-03-29, time: "12:00", time_marks: target, target: Brunswick, height_ft: 23000, bombers: {B-17: 236}, escort: {P-38: 84, P-47: 301, P-51: 155}, in_relays: true}
