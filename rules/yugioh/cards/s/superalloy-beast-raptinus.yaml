name: Superalloy Beast Raptinus
nicknames: raptinus
fusion: [{subtype: gemini, count: 2}]
note: Only a gemini has effects to gain. A monster that has copied a gemini's effects is wrongly given them too.
effects:
  - continuous: {to: {kind: monster}, gemini-status: true}
