name: Sword Hunter
effects:
  - when: battle-phase-ends
    if: {exists: &slain {from: graveyard, side: both, past: {destroyed-by-battle: any, other: self, within: phase}}}
    do: {equip: {<<: *slain, count: all}, if: {is: {face: up}}}
  - always: true
    continuous: {gain: {atk: {count: {attached-to: self, equipped-by: self, negated: false}, times: 200}}}
