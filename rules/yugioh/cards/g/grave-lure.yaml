name: Grave Lure
effects:
  - do:
      reveal: {top: 1, side: opponent}
      as: lured
      and:
        - apply: {to: lured, note: lured, anywhere: true}
        - shuffle: opponent
        - later: {when: {drawn: {noted-here: lured}}, do: {send: {of: subject, noted-here: lured}}}
