name: Ryko, Lightsworn Hunter
nicknames: ryko
effects:
  - when: {flipped: self}
    target: {count: {min: 0, max: 1}}
    do: [{destroy: target}, then, {mill: 3}]
errata:
  - from: 2017-07-20
    erratum: It picks on resolution instead of targeting, and the destruction and the mill are one moment.
    effects:
      - {when: {flipped: self}, do: [{destroy: {from: field}, optional: true}, {mill: 3}]}
