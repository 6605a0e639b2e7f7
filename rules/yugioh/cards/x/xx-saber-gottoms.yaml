name: XX-Saber Gottoms
nicknames: gottoms
synchro: {others: {attribute: EARTH}, more-tuners: true}
effects:
  - {cost: {tribute: {archetype: X-Saber}}, do: {discard: {side: opponent, random: true}}}
