name: Cyberdark Dragon
limits: no-special-summon
fusion: [{name: Cyberdark Horn}, {name: Cyberdark Edge}, {name: Cyberdark Keel}]
effects:
  - {when: {summoned: self, how: special}, target: {from: graveyard, race: Dragon}, do: {equip: target, if: {is: {face: up}}}}
  - use: holds-a-monster
  - continuous:
      gain: {atk: {count: {from: graveyard, kind: monster}, times: 100}}
      instead: {of: destruction, cause: battle, do: {destroy: {attached-to: self, equipped-by: self}}}
