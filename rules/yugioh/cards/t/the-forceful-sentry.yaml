name: The Forceful Sentry
effects:
  - do: {look: {}, and: {to-deck: {from: hand, side: opponent}}}
