name: Darkblaze Dragon
effects:
  - name: double
    when: {summoned: self, how: special, from: graveyard}
    do:
      apply:
        fix: {atk: {atk: self, value: original, times: 2}, def: {def: self, value: original, times: 2}}
        lost-if-negated: true
  - {name: damage, when: {destroys-by-battle: self, to: graveyard}, do: {damage: {atk: victim, value: printed}}}
