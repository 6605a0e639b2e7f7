name: Toy Magician
being: {kind: spell}
effects:
  - {from: hand, always: true, continuous: {settable: true}}
  - name: return
    when: end-phase
    from: graveyard
    if: {is: {past: {destroyed: any, from: spells, was: set, cause: effect, by: opponent}}}
    do: {special-summon: self}
  - name: destroy
    when: {summoned: self, how: flip}
    do: {destroy: {kind: [spell, trap], count: {count: {name: Toy Magician}, at-most: {count: {kind: [spell, trap]}}}}}
