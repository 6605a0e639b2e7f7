name: Aegis of Gaia
effects:
  - do: {gain-life: 3000}
  - name: backlash
    when: {leaves-field: self, was: face-up}
    automatic: true
    do: {damage: 3000, player: that-player}
