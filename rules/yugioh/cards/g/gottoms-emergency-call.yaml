name: Gottoms' Emergency Call
effects:
  - if: {exists: {kind: monster, archetype: X-Saber}}
    target: {from: graveyard, side: both, kind: monster, archetype: X-Saber, count: 2}
    do: {special-summon: target, if: {compare: {count: {of: target, from: graveyard}}, min: 2}, required: true}
