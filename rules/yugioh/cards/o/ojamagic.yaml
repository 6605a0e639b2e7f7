name: Ojamagic
note: Its ruling puts it below a trap that triggers with it, such as Dark Coffin. Here either order is allowed.
effects:
  - when: {sent-to-graveyard: self, from: [hand, field]}
    from: graveyard
    do: {to-hand: {from: deck, name: [Ojama Green, Ojama Yellow, Ojama Black], count: 3, distinct: name}}
