name: Plague Wolf
remembers:
  rabid: has doubled its ATK by its own effect this turn
effects:
  - name: double
    limit: turn
    do: {apply: {fix: {atk: {atk: self, value: original, times: 2}}, note: rabid, until: turn}}
  - {name: die, when: end-phase, if: {is: {noted: rabid}}, do: {destroy: self}}
