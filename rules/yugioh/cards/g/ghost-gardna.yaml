name: Ghost Gardna
effects:
  - {name: cover, when: {attacked: {yours: true, face: up, except: self}}, optional: true, do: {redirect-attack: self}}
  - name: haunt
    when: {sent-to-graveyard: self, how: destroyed}
    from: graveyard
    target: {side: opponent, kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {atk: -1000}, until: turn}}
