name: Axe of Despair
nicknames: axe
effects:
  - continuous: {to: host, gain: {atk: 1000}}
  - name: return
    when: {sent-to-graveyard: self, from: field}
    from: graveyard
    optional: true
    cost: {tribute: {kind: monster}}
    do: {to-deck: self, place: top}
