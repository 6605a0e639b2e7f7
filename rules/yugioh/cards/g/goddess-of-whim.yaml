name: Goddess of Whim
effects:
  - limit: turn
    do:
      toss: true
      and: {apply: {fix: {atk: {atk: self, times: 2}}, until: turn}}
      else: {apply: {fix: {atk: {atk: self, half: true}}, until: turn}}
