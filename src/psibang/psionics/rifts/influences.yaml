# What a power leaves behind to change later rolls. `steps` are points on a d20, or fives on a percentile roll.
# `rolls` names approaches, `fight`, `dodge`, `focus` (using a power), the saves `psionics` and `magic`, or a power.
blocked: {label: mind block, steps: 4, rolls: [psionics]}
armoured: {label: armour, steps: 3, rolls: [fight, dodge], soaks: 1D6}
fireproof: {label: proof against fire, steps: 10, rolls: [fire-bolt]}
hardy: {label: proof against cold, steps: 1, rolls: [force, nerve]}
braced: {label: inner strength, steps: 2, rolls: [force, nerve, psionics]}
fearless: {label: fear suppressed, steps: 3, rolls: [nerve, fear]}
keen: {label: clear sight, steps: 2, rolls: [wits]}
nimble: {label: sure grip, steps: 3, rolls: [finesse]}
hidden: {label: hard to see, steps: 2, rolls: [finesse, dodge]}
entranced: {label: death trance, steps: 4, rolls: [psionics]}
numbed: {label: pain deadened}
dazed: {label: dazed, steps: -2, rolls: [force, finesse, wits, charm, nerve, dodge, focus]}
blinded: {label: blinded, steps: -5, rolls: [finesse, fight, dodge]}
netted: {label: netted, steps: -5, rolls: [force, finesse, dodge]}
stifled: {label: powers stifled}
ritual: {label: a ritual laid out}
