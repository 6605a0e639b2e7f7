name: Super Vehicroid Jumbo Drill
fusion: [{name: Steamroid}, {name: Drillroid}, {name: Submarineroid}]
no-substitutes: true
effects:
  - continuous: {piercing: true}
