# A sound scenario, in which a playtest finds nothing. Each test plants one fault in it.
psibang: 1
title: The Toll
rules: esper
improvise: false
vars: {suspicion: 0, coin: 0, crossed: false, turned: false, barred: false}
characters:
  ada:
    name: Ada
    humanity: 6
    sheet: &sheet
      stats: {INT: 7, COOL: 6, EMP: 8, BOD: 5, LUCK: 5, REF: 6, PSI: 7}
      sixth_sense: 4
      powers: {telepathy: 5, psychometry: 3}
    kicker: summons
    diagram: {kicker: [bridge, ren]}
  bo:
    name: Bo
    humanity: 6
    sheet: *sheet
    kicker: debt
    diagram: {kicker: [bridge, ren]}
kickers:
  summons:
    text: You are wanted on the far bank by dawn.
    endings:
      over: {when: crossed, text: You are over.}
      home: {when: turned, text: You go home.}
  debt:
    text: The far bank owes you money.
    endings:
      settled: {when: crossed or turned, text: It is settled.}
places:
  bridge: {name: the bridge, text: One lane and a gate.}
people:
  ren:
    name: Ren
    text: Keeps the gate.
    at: bridge
    rank: weak
    topics:
      flood: {text: '"It took the old bridge," says Ren.'}
things:
  lamp: {name: the lamp, text: Nearly dry., at: bridge, portable: true}
secrets:
  skimming:
    about: [ren]
    by: [mind]
    hazy: Two tins.
    clear: Ren keeps a second tin.
    vivid: Half of every toll goes home with Ren.
bangs:
  toll:
    priority: 1
    text: Ren names a price.
    responses:
      pay: {label: Pay it, text: Ren bites the coin., add: {coin: 1}}
      lean: {label: Lean on Ren, text: Ren remembers this., add: {suspicion: 1}, humanity: risk}
  search:
    when: fired(toll) and suspicion >= 1
    text: Ren wants to see in your bag.
    responses:
      open: {label: Open it, text: Ren takes a little., add: {coin: -1}}
      refuse: {label: Refuse, text: Ren writes it down., add: {suspicion: 2}}
  gate:
    when: fired(toll) and scene >= 3 and not barred
    repeat: true
    text: The gate is up for one minute.
    responses:
      cross: {label: Cross, text: You cross., set: {crossed: true}}
      turn: {label: Turn back, text: You turn., set: {turned: true}}
