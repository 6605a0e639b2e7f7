name: Dark Valkyria
gemini: true
counter: spell
effects:
  - {name: counter, limit: stay, if: &awake {is: {gemini-status: true}}, do: {add-counter: spell}}
  - {if: *awake, continuous: {gain: {atk: {counters: spell, times: 300}}}}
  - {name: destroy, if: *awake, cost: {remove-counter: spell}, target: {kind: monster}, do: {destroy: target}}
  - {automatic: true, always: true, if: {is: {gemini-status: false, counters: spell}}, do: {remove-counter: spell, count: all}}
  - {always: true, if: {is: {gemini-status: false}}, continuous: {cannot: take-counters}}
