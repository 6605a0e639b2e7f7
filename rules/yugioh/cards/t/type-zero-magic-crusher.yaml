name: Type Zero Magic Crusher
effects:
  - name: activate
  - &burn {name: damage, cost: {discard: {kind: spell}}, do: {damage: 500}, on-request: true}
  - {<<: *burn, from: field, quick: true, on-request: false}
