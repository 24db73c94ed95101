# What an ability leaves behind to change later rolls.
# `rolls` names approaches, `fight`, `sorcery`, or the score with which an ability is resisted.
armoured: {dice: 2, rolls: [fight, Stamina]}
warded: {dice: 3, rolls: [Will]}
boosted: {dice: 2, rolls: [force, finesse]}
cloaked: {dice: 2, rolls: [finesse], subject: self}
masked: {dice: 2, rolls: [charm]}
dazed: {dice: -2, rolls: [force, finesse, wits, charm, nerve, sorcery]}
held: {dice: -3, rolls: [force, finesse]}
smothered: {}
