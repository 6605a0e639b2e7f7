name: Soul Reversal
effects:
  - {target: {from: graveyard, subtype: flip}, do: {to-deck: target, place: top}}
