name: Proto-Cyber Dragon
note: A Prohibition that names Cyber Dragon wrongly binds it on the field.
effects:
  - continuous: {becomes: {name: Cyber Dragon}}
