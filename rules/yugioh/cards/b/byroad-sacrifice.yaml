name: Byroad Sacrifice
effects:
  - {when: {destroyed-by-battle: you}, do: {special-summon: {from: hand, name: Cyber Ogre}}}
