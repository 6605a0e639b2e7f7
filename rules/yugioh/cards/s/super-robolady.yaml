name: Super Robolady
fusion: [{name: Robolady}, {name: Roboyarou}]
effects:
  - if: {is: {not: {past: {summoned: any, how: special}}}}
    cost: {to-deck: self}
    do: {special-summon: {from: extra, name: Super Roboyarou}}
  - if: [{during: damage-step}, {attack: direct}, {is: {battling: {as: attacker}}}]
    continuous: {gain: {atk: 1000}}
