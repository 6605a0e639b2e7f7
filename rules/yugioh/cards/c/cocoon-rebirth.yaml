name: Cocoon Rebirth
effects:
  - from: field
    cost: {tribute: {archetype: Chrysalis, face: up}}
    do: {special-summon: {side: both, archetype: Neo-Spacian, mentioned-by: paid}}
errata:
  - from: unknown
    erratum: It targets the Neo-Spacian.
    revise: {1: {target: {from: graveyard, side: both, archetype: Neo-Spacian, mentioned-by: paid}, do: {special-summon: target}}}
