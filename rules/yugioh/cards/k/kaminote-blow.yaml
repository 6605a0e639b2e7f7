name: Kaminote Blow
effects:
  - if: {exists: {side: you, kind: monster, name: &monks [Chu-Ske the Mouse Fighter, Monk Fighter, Master Monk]}}
    do: {later: {when: {battle-ends: {name: *monks}, player: you}, repeat: true, until: turn, do: {destroy: victim}}}
