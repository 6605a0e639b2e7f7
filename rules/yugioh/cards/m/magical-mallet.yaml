name: Magical Mallet
nicknames: mallet
effects:
  - do: {to-deck: {from: hand, except: self, count: {min: 1}}, as: returned, then: {draw: {count: returned}}}
