name: Proto-Cyber Dragon
known-wrong:
  with: Prohibition
  says: A Prohibition that names Cyber Dragon binds it on the field here, though by its ruling it does not.
effects:
  - continuous: {becomes: {name: Cyber Dragon}}
