name: Blackwing - Vayu the Emblem of Honor
nicknames: vayu
effects:
  - continuous: {cannot: be-material}
  - from: graveyard
    target: {from: graveyard, kind: monster, archetype: Blackwing, not: {subtype: tuner}}
    do:
      banish: [self, target]
      if: [{exists: self}, {exists: target}]
      required: true
      and:
        special-summon: {from: extra, archetype: Blackwing, level: {level: target, plus: 1}}
        with: {negated: true}
        required: true
