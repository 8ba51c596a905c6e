# By week of the campaign: the sites whose guns change as it begins. Week 5 begins on 10 September.
# London's heavy guns rose from 92 to 199 by the 11th. They come from the part of the pool that stands
# at places this map leaves out.
5:
  London: {heavy: 95, light: 11, basis: recalled, note: the split of the 199 is assumed}
  London docks (West India): {heavy: 52, light: 4, basis: recalled, note: the split of the 199 is assumed}
  London docks (Royal Docks): {heavy: 52, light: 4, basis: recalled, note: the split of the 199 is assumed}
