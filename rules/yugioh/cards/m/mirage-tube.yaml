name: Mirage Tube
effects:
  - {when: {attacked: {face: up, yours: true}}, do: {damage: 1000}}
  - {from: hand, always: true, continuous: {cannot: activate}}
