name: Mass Hypnosis
effects:
  - if: {exists: {side: you, kind: monster, archetype: Alien}}
    target: {side: opponent, kind: monster, counters: A, count: {min: 1, max: {free-slots: monsters, at-most: 3}}}
    pledge: {later: {when: end-phase, do: {destroy: self}}}
    do: {apply: {to: {of: target, counters: A}, note: hypnotised}}
  - continuous: {to: {kind: monster, counters: A, noted-here: hypnotised}, control: you}
errata:
  - from: unknown
    erratum: Its destruction in the end phase starts a chain.
    revise:
      1: {pledge: {apply: {note: fading, until: turn}}}
      destroy: {when: end-phase, from: field, if: {is: {noted: fading}}, do: {destroy: self}}
