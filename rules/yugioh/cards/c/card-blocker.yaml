name: Card Blocker
effects:
  - {name: guard, when: {summoned: self}, do: {change-position: {of: self, position: attack}, to: defense}}
  - name: cover
    when: {attacked: {yours: true, face: up, except: self}}
    if: {not: {happened: {attacked: any, cause: effect, within: battle}}}
    optional: true
    limit: {per: chain, by-name: true}
    do: {redirect-attack: self}
  - name: brace
    when: {attacked: self}
    optional: true
    cost: [{declare: {min: 1, max: 3}, as: cards}, {mill: cards}]
    do: {apply: {gain: {def: {number: cards, times: 500}}, until: turn}}
errata:
  - from: unknown
    erratum: Each copy may change the target of one attack.
    revise: {cover: {if: null, limit: null}}
