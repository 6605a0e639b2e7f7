name: Vampire's Curse
effects:
  - name: pay
    when: {destroyed-by-battle: self, to: graveyard}
    from: graveyard
    optional: true
    cost: {pay-life: 500}
    do: {later: {when: standby-phase, next: true, do: {special-summon: self, with: {note: risen}}}}
  - name: grow
    when: {summoned: self}
    if: {is: {noted: risen}}
    do: {apply: {gain: {atk: 500}}}
