name: Criosphinx
effects:
  - when: {added-to-hand: {kind: monster, hidden: true}, from: monsters}
    do: {who: {owner: subject}, send: {from: hand}, if: {is: {face: up}}}
