name: Mad Reloader
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do: {send: {from: hand, count: 2}, if: {compare: {count: {from: hand}}, min: 2}, as: sent, and: {draw: 2, if: {compare: {count: {of: sent, from: graveyard}}, min: 2}}}
