name: Reload
effects:
  - do: {to-deck: {from: hand, except: self, count: all}, as: returned, then: {draw: {count: returned}}}
