name: The Last Warrior from Another Planet
fusion: [{name: Zombyra the Dark}, {name: Maryokutai}]
effects:
  - {when: {summoned: self, how: special}, do: {destroy: {side: you, kind: monster, except: self, count: all}}}
  - continuous:
      - {player: both, cannot: [flip-summon, special-summon]}
      - {player: both, cannot: normal-summon, to: {from: anywhere, side: both, where: {is: {being-tributed: false}}}}
errata:
  - from: unknown
    erratum: It cannot be tributed for a tribute summon, since that is a summon too.
    revise: {2: {continuous: {player: both, cannot: [normal-summon, flip-summon, special-summon]}}}
