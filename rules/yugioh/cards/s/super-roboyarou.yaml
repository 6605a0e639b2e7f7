name: Super Roboyarou
fusion: [{name: Roboyarou}, {name: Robolady}]
effects:
  - if: {is: {not: {past: {summoned: any, how: special}}}}
    cost: {to-deck: self}
    do: {special-summon: {from: extra, name: Super Robolady}}
  - if: [{during: damage-step}, {is: {battling: {with: {kind: monster}}}}]
    continuous: {gain: {atk: 1000}}
