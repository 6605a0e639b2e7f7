name: Light of Redemption
effects:
  - {cost: {pay-life: 800}, target: {from: banished, attribute: LIGHT}, do: {to-hand: target}}
