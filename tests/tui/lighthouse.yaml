# A story of three moves. Its brackets would be markup to Textual.
psibang: 1
title: The [north] Light
rules: esper
premise: The lamp is out, and a boat is due. [/]
content_notes: [drowning]
improvise: false
vars: {lit: false, told: false, oil: 0}

characters:
  wren:
    name: Wren [/]
    text: The keeper.
    humanity: 5
    sheet: &sheet
      stats: {INT: 7, COOL: 6, EMP: 8, BOD: 5, LUCK: 5, REF: 6, PSI: 7}
      sixth_sense: 4
      powers: {telepathy: 5}
    kicker: dark
    diagram: &diagram {kicker: [moss, tower], lore: [moss], cover: [tower]}
  tern:
    name: Tern
    text: The relief keeper.
    sheet: *sheet
    kicker: dark
    diagram: *diagram

kickers:
  dark:
    text: Somebody has drained the lamp.
    endings:
      lit: {when: lit, text: The boat comes home.}
      told: {when: told, text: The coastguard takes it from here.}

places:
  tower: {name: the tower, text: Ninety steps.}

people:
  moss: {name: Moss, text: He smells of oil., at: tower}

scenes:
  dusk: {when: scene == 1, at: tower, with: [moss], text: "A sign says [north]."}

actions:
  search:
    label: Search the [north] stair
    text: You find the empty can.
    add: {oil: 1}
    then: the-can

bangs:
  the-can:
    when: oil >= 1
    text: Moss begs you to leave the lamp dark.
    responses:
      light: {label: Light it anyway, text: The wick catches., set: {lit: true}}
      tell: {label: Call the coastguard, text: The line crackles., set: {told: true}}
