name: Hino-Kagu-Tsuchi
limits: no-special-summon
effects:
  - use: spirit
  - name: discard
    when: {deals-battle-damage: self}
    do: {later: {when: {turn-begins: opponent}, do: &all {discard: {side: opponent, count: all}}}}
errata:
  - from: unknown
    erratum: The hand is discarded before the draw of the next turn, whoever's that is, and not if that draw phase is skipped.
    revise: {discard: {do: {later: {when: about-to-draw, until: {end-of: turn, next: true}, do: *all}}}}
