# A new name adds a card. Under the name of a known one, the keys given are an erratum.
format: 2
cards:
  $card:
    kind: $kind
$printed    effects:
      - limit: turn
        do: {damage: $damage}
