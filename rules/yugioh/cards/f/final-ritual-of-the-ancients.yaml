name: Final Ritual of the Ancients
effects:
  - do: {ritual-summon: {name: Reshef the Dark Being}}
