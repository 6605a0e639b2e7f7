name: Paladin of White Dragon
effects:
  - name: destroy
    when: {battle-begins: self}
    if: {exists: {of: attack-target, except: self, face: down}}
    do: {destroy: {of: attack-target, face: down}}
  - name: summon
    cost: {tribute: self}
    do: {special-summon: &dragon {from: [hand, deck], name: Blue-Eyes White Dragon}, with: {cannot: attack, until: turn}}
errata:
  - from: 2013-09-13
    erratum: None of its controller's Blue-Eyes White Dragons can attack in that turn, not just the one that it summons.
    revise:
      summon:
        do:
          - special-summon: *dragon
          - apply: {to: {side: you, name: Blue-Eyes White Dragon}, cannot: attack, until: turn}
