name: Castle of Dark Illusions
needs-history: how many of your standby phases have passed since it was flipped, and which Zombies were there then
effects:
  - name: flip
    when: {flipped: self}
    do:
      if: {is: {from: monsters, face: up}}
      apply: {note: {growth: 1}, lost-if-negated: true}
      and: {apply: {to: {kind: monster, race: Zombie, count: all}, note: darkened, until: {no-longer: {is: {face: up}}}}}
  - name: grow
    when: {standby-phase: you}
    if: {compare: {noted: growth}, min: 1, max: 4}
    do: {apply: {note: {growth: {noted: growth, plus: 1}}, lost-if-negated: true}}
  - continuous: {to: {race: Zombie, noted-here: darkened}, gain: {atk: &growth {noted: growth, times: 200}, def: *growth}}
