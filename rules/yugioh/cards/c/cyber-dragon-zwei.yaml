name: Cyber Dragon Zwei
effects:
  - {from: graveyard, continuous: {becomes: {name: Cyber Dragon}}}
  - limit: turn
    cost: {reveal: {kind: spell}}
    do: {apply: {to: {of: self, face: up}, becomes: {name: Cyber Dragon}, until: end-phase}}
  - {if: [{during: damage-step}, {battling-as: attacker}, {attack: on-a-card}], continuous: {gain: {atk: 300}}}
