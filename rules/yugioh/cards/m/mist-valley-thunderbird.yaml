name: Mist Valley Thunderbird
effects:
  - when: {returned: self, from: field, to: hand, was: face-up}
    from: hand
    do: {special-summon: self, with: {cannot: attack, until: turn}}
