name: Demise, King of Armageddon
effects:
  - {cost: {pay-life: 2000}, do: {destroy: {except: self, count: all}}}
