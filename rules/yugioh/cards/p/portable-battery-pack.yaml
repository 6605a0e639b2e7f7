name: Portable Battery Pack
needs-history: which monsters it summoned
effects:
  - target: {from: graveyard, kind: monster, archetype: Batteryman, count: 2}
    if: {compare: {free-slots: monsters}, min: 2}
    do:
      special-summon: {of: target, count: as-many}
      position: attack
      with: {note: charged}
      as: revived
      and:
        - later: {when: {leaves-field: self, was: active}, until: {no-longer: {exists: revived}}, do: {destroy: {of: revived, noted: charged}}}
        - later:
            when: {leaves-field: revived, was: face-up}
            repeat: true
            do: {destroy: {of: self, negated: false}, if: {none: {of: revived, noted: charged}}}
