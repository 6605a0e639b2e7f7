name: Penumbral Soldier Lady
effects:
  - name: boost
    when: {battle-revealed: self}
    if: {exists: {of: opposing-battler, attribute: LIGHT}}
    do: {apply: {gain: {atk: 1000}, until: damage-step}}
errata:
  - from: unknown
    erratum: Its gain starts no chain.
    effects:
      - {if: [{during: damage-step}, {is: {battling: {with: {attribute: LIGHT}}}}], continuous: {gain: {atk: 1000}}}
