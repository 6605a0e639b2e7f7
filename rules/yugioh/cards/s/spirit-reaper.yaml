name: Spirit Reaper
nicknames: reaper
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - {automatic: true, when: {targeted: self}, do: {destroy: self}}
  - {automatic: true, if: {exists: {attached-to: self}}, do: {destroy: self}}
  - when: {deals-battle-damage: self}
    if: {attack: direct}
    do: {discard: {side: opponent, random: true}}
errata:
  - until: 2005-11-30
    erratum: It survives an equip spell that targets it and is destroyed before it resolves.
    revise: {2: {when: {targeted: self, by-card: {not: {card: {subtype: equip}}}}}}
