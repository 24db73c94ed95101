# The parser's vocabulary. Every list is phrases parted by commas; case and punctuation do not count.

# Whole lines, by the verb that they stand for.
bare:
  look: >
    look, l, look around, look round, look about, look here, look again, look at room, look at the room,
    examine room, examine the room, x room, where am i, who is here, who's here, whos here, who, where,
    what is here, what's here, what do i see, what can i see, describe, scene, choices, options,
    what now, what can i do, what should i do, what do i do, hint, hints, what is happening,
    what's happening, what's going on, what is going on, what are my options, what are my choices,
    what next, now what, what should i do now, what do i do now, i don't know, i dont know, idk, not sure,
    i'm not sure, let me think, hang on, hold on, i'm stuck, stuck, i'm confused, i'm lost, huh, what, hmm, listen, smell, sniff,
    who are these people, who are they, who else is here, take a look around, have a look around, look at my surroundings
  inventory: >
    inventory, i, inv, items, belongings, possessions, check inventory, show inventory, take inventory,
    check my inventory, check pockets, check my pockets, what am i carrying, what do i have, what have i got, what do i have on me,
    what's in my pockets, what is in my pockets, money, how much money do i have, count money
  go: go, exits, map, places, show map, list places, where can i go, travel
  next: >
    next, next scene, cut, continue, move on, go on, carry on, proceed, onward, leave, go out, go away,
    get out, get out of here, out, go outside, walk away, depart, end scene, skip
  wait: wait, z, pass, do nothing, stay, stay here, linger, pause, wait here, wait a moment, wait and see
  rest: rest, sleep, nap, take a nap, take a rest, go to sleep, go to bed, get some sleep, get some rest
  inspire: inspire, inspire me, inspiration, idea, muse, spark
  tension: tension, chaos
  feed: feed
  indulge: indulge
  release: release, stop concentrating, drop concentration, break concentration, end concentration, relax
  resolve: resolve, resolve kicker, resolve the kicker, resolve my kicker, climax, finale
  dice: dice
  sheet: >
    sheet, character, character sheet, char, stats, status, score, health, hp, skills, humanity, psi,
    show sheet, my sheet, show stats, who am i, diagnose, am i hurt, how am i, how am i doing
  powers: >
    powers, power, abilities, spells, my powers, list powers, show powers, what are my powers,
    what powers do i have, what are my abilities
  diagram: diagram, show diagram, people, relationships, who do i know
  secrets: secrets, clues, show secrets, what do i know, what have i learned, what have i learnt
  journal: >
    journal, j, notes, log, ledger, facts, kicker, goal, goals, quest, quests, objective, diary, history,
    recap, summary, story so far, the story so far, what is my goal, what's my goal, remind me
  odds: odds, chances, what are the odds, what are my odds, what are my chances
  why: why, explain, explain roll, last roll
  help: help, h, commands, verbs, instructions, how do i play, how to play, help me, about, info
  again: again, g, repeat, do it again, try again, once more, retry
  undo: undo, oops, take back, take that back, rewind, undo that, undo last move
  redo: redo
  quit: quit, q, exit, quit game, exit game, save and quit, save and exit

# How a longer line may open, by the form that reads the rest of it.
openings:
  examine: >
    examine, x, ex, exam, look, l, look at, l at, look in, look inside, look into, look over, look to,
    look closely at, take a look at, have a look at, inspect, study, check, check out, describe, read,
    view, observe, watch, see, glance at, peer at, look closer at, take a closer look at, unroll, unfold
  peer: >
    look out, look out of, look out at, look through, look under, look behind, look up at, look down at,
    listen to, listen at, smell, sniff, touch, feel
  identify: >
    who is, who's, whos, who are, who was, what is, what's, whats, what are, what was, tell me about,
    tell me more about, where is, where's, what do i know about
  define: what does, what do, how does, how do
  talk: >
    talk, talk to, talk with, t, speak, speak to, speak with, chat, chat to, chat with, converse with,
    greet, question, interview, address, hello, hi, hey, consult, good morning, good afternoon,
    good evening, morning, evening, thanks, introduce myself to
  tell: tell
  say: say, whisper, reply, shout, yell
  show: show, present
  ask: ask
  oracle: oracle, ask oracle, ask the oracle, ask gm, ask the gm
  take: take, get, pick up, pick, grab, collect, pocket, fetch, carry
  drop: drop, put down, set down, put, discard, throw away, get rid of
  leave: leave, exit
  give: give, hand, hand over, give back, offer, pass, return, lend
  go: >
    go, go to, goto, go into, go in, go inside, go back to, go over to, go see, go and see, go find, enter,
    visit, walk to, walk into, head to, head for, head back to, travel to, move to, return to, run to,
    drive to, cut to, leave for, find, approach
  wait: wait
  rest: rest, sleep, nap
  use: use, cast, activate, invoke, channel, manifest
  try: try, try to, try and, attempt, attempt to
  answer: answer, respond
  choose: choose, pick, select, option, choice, number, go with, go for
  odds: >
    odds, odds of, odds on, odds for, chances of, chance of, what are the odds of, what are the odds on,
    what are the odds for, what are my odds of, what are my odds on, what are my chances of,
    what are my chances on, what are my chances with, what happens if i, what would happen if i,
    what if i
  note: note, jot, jot down, make a note
  roll: roll, r
  dice: dice
  tension: tension, set tension, set tension to, tension to, chaos
  table: table, roll on, roll table, roll on table, draw from
  add: add, new
  feed: feed
  indulge: indulge
  release: release, stop, end, cancel
  help: help, h, help with, help on, explain, how do i, how to
  gm: gm
  show_page: show me, list, open, view, see

# Habits from other games, and what to say to them.
habits:
  - lines: save, save game, save the game, save my game
    reason: Every turn is saved as you play it, so you can quit at any time.
  - lines: load, restore, load game, restore game, restart, new game, start over
    reason: >-
      'undo' takes back a turn. For another story, quit: 'psibang resume' opens a saved one and
      'psibang play' starts afresh.
  - lines: >
      n, s, e, w, ne, nw, se, sw, u, d, north, south, east, west, northeast, northwest, southeast, southwest,
      north east, north west, south east, south west, up, down, in, left, right, forward, upstairs,
      downstairs, inside
    after: go, walk, head, move, run, go to the
    reason: There are no compass exits. 'go' lists the places that you know, and 'next' lets the GM cut.
    suggestion: go
  - lines: back
    after: go, walk, head, turn
    reason: "'undo' takes back a turn, and 'go' lists the places that you can return to."
    suggestion: undo
  - lines: all, everything
    after: take, get, grab, drop, examine, x, pick up
    reason: Name one thing at a time. 'look' shows what is here.
    suggestion: look
  - lines: yes, y, no, ok, okay, sure, maybe
    reason: Nothing is waiting for a yes or a no. Type the number of a choice, or say what you do.
  - lines: verbose, brief, superbrief, transcript, script
    reason: Scenes are always told in full, and 'psibang export' writes out the story.

violence: >
  attack, hit, punch, kick, strike, stab, shoot, kill, murder, fight, slap, strangle, choke, throttle, beat,
  beat up, tackle, headbutt, bite, club, slash, assault, hurt, wound, wrestle, knock out, knock down,
  fire at, fire on, shoot at, swing at, lunge at, thump, smack, whack, bludgeon, subdue, overpower

# Verbs of action, by the approach that each implies.
actions:
  force: >
    break, break down, break into, smash, force, bash, shove, push, pull, drag, lift, heave, haul, carry, pry,
    prise, wrench, rip, tear, bend, crush, destroy, ram, barge, charge, grab, seize, hold, restrain, pin,
    block, barricade, throw, hurl, climb, swim, dig, cut, burn, shake, yank, tug, wreck, arrest, detain,
    stop, disarm, move, free, rescue, pick a fight
  finesse: >
    sneak, creep, hide, slip, steal, pickpocket, pick, pick the lock, pick lock, unlock, palm, snatch, swipe,
    dodge, duck, run, run away, flee, escape, sprint, dash, jump, leap, vault, crawl, chase, follow, tail,
    shadow, catch, drive, fly, pilot, tie, untie, balance, smuggle, conceal, plant, swap, take cover,
    make a run, get away, get past, get down, drop to, evade, sabotage, aim
  wits: >
    search, look for, look under, look behind, look through, look up, go through, investigate, research,
    analyse, analyze, deduce, think, think about, remember, recall, work out, figure out, find out, find,
    listen, eavesdrop, smell, sniff, taste, track, hack, decode, decipher, repair, fix, mend, forge, treat,
    heal, bandage, scan, check, count, compare, plan, rig, disable, rummage, frisk, explore, spy, watch,
    read, study, observe, build, identify
  charm: >
    persuade, convince, lie, lie to, bluff, deceive, trick, con, charm, flatter, flirt, seduce, bribe, bargain,
    haggle, negotiate, plead, beg, comfort, console, calm, reassure, soothe, apologise, apologize, thank,
    hug, embrace, kiss, smile, promise, offer, distract, pretend, disguise, befriend, coax, reason with,
    sing, dance, joke, forgive, invite, encourage, stall, talk down, talk my way, pay, buy, sell, trade,
    cheer, praise, explain, trust, believe
  nerve: >
    threaten, intimidate, confront, accuse, interrogate, demand, order, command, refuse, resist, defy, endure,
    stare, stare down, glare, stand up to, stand firm, stand my ground, challenge, warn, blackmail, insult,
    taunt, provoke, scream, shout, yell, confess, admit, deny, protect, defend, guard, shield, concentrate,
    focus, argue, object, insist, face, tell the truth, swear, vow, decline, reject
  luck: gamble, bet, guess, pray, hope, risk, improvise, wing it
# Verbs of action that leave the approach to the GM.
plain_actions: >
  open, close, shut, lock, touch, feel, press, turn, switch, knock, ring, call, phone, radio, signal, wave, nod,
  point, sit, stand, kneel, lie down, get up, get in, get on, get off, eat, drink, wear, put, put on, take off,
  remove, light, pour, fill, empty, write, draw, sign, stamp, send, report, board, ride, wake, help, save,
  let, let go, release, accept, agree, surrender, give up, give in, ignore, keep, bring, lead, escort, join,
  walk, step, cry, laugh, wash, clean, cook, play, rub, tap, insert, attach, cover, bury, feed, start, set,
  hand in, make, shrug, bow, meditate, breathe
# Deeds that cannot fail, whoever they are done to. Outside a Bang they are not worth a roll.
gestures: >
  sit, sit down, sit on, sit with, sit by, stand up, get up, salute, kneel, kneel down, crouch, crouch down, lean in,
  turn round, turn around, bow, bow to, curtsey, curtsey to, nod, nod at,
  nod to, smile, smile at, grin, wink, wink at, wave at, wave to, shrug, sigh, yawn, stretch, frown, laugh, cry,
  cough, hum, whistle, breathe, take a breath, take a deep breath, make tea, make coffee, make some tea,
  make a cup of tea, put the kettle on, eat some, drink some, have some, sip

# Ways to use a power without naming it, by kind. X is the target, and what follows the form is the intent.
# `psychic` forms mean nothing else; `plain` ones are an ordinary try for someone with no such power.
natural:
  mind:
    does: reads minds
    psychic: >
      read X mind, read X minds, read X thoughts, read the mind of X, read the thoughts of X, read mind of X,
      probe X mind, scan X mind, search X mind, enter X mind, look into X mind, look inside X head,
      look in X mind, listen to X thoughts, hear X thoughts, read X memories, mind read X, mindread X,
      read mind, read minds, read thoughts, go into X mind, go into X head, get inside X head, get into X head,
      look in X head, look into X head, look inside X mind, listen to X mind, sense X thoughts,
      what is X thinking, what's X thinking, what is X hiding, what does X want
    plain: probe X, scan X, read X
  aura:
    does: senses auras
    psychic: >
      read X aura, scan X aura, see X aura, sense X aura, look at X aura, examine X aura, x X aura,
      check X aura, read the aura of X, sense X emotions, sense X feelings, read X emotions,
      read X feelings, read aura, read auras, scan aura, see auras
    plain: sense X, scan X
  far:
    does: sees from afar
    psychic: scry X, scry on X, remote view X, view X remotely, see X from afar, project to X, scry
  past:
    does: reads the past
    psychic: >
      read X past, read X history, see X past, sense X past, sense X history, read the past of X,
      read the history of X, see the past, read the past, look into the past,
      who owned X, who owns X, who held X, who touched X, who has touched X, who has held X, who left X
    plain: sense X
  future:
    does: sees the future
    psychic: >
      see X future, read X future, foresee X, see the future, read the future, look into the future,
      see into the future, predict the future, sense danger, foresee
  compel:
    does: bends a will
    psychic: control X mind, mind control X, hypnotise X, hypnotize X, mesmerise X, mesmerize X, possess X
    plain: make X, compel X, control X, dominate X, suggest to X, will X to, put X to sleep, send X to sleep
  deceive:
    does: deceives the senses
    psychic: cloud X mind, wipe X memory, erase X memory, turn invisible, become invisible
    plain: make X see, make X forget, make X believe
  strike:
    does: strikes at a distance
    psychic: blast X mind, attack X mind, mind blast X, attack X with my mind, hit X with my mind
    plain: blast X, zap X, stun X
  move:
    does: moves things
    psychic: >
      levitate X, move X with my mind, lift X with my mind, push X with my mind, pull X with my mind,
      throw X with my mind, open X with my mind, grab X with my mind, levitate
  alter:
    does: changes matter
    psychic: transmute X, bend X with my mind, burn X with my mind, transform X, reshape X
  heal:
    does: heals
    plain: heal X, cure X, heal
  shield:
    does: shields
    psychic: >
      shield X mind, guard X mind, protect X mind, block X mind, close X mind, raise shield, raise shields,
      raise a shield, raise my shield
    plain: shield X, ward X
  suppress:
    does: smothers other powers
    psychic: suppress X powers, block X powers, dampen X powers, nullify X
    plain: suppress X
  travel:
    does: carries you elsewhere
    psychic: teleport to X, teleport into X, teleport X, blink to X, teleport
  boost:
    does: strengthens
    plain: boost X, strengthen X, empower X

odds:
  very unlikely: very unlikely, highly unlikely, no way, long shot
  unlikely: unlikely, doubtful, improbable, probably not
  even: even, evens, even odds, 50 50, fifty fifty
  likely: likely, probable, probably
  very likely: very likely, highly likely, almost certain, sure thing

sorts:
  person: person, npc, character, someone
  place: place, location, room
  thing: thing, item, object

rollers:
  mine: mine, me, my, own, my own, physical, real, manual
  gm: gm, auto, yours, virtual

pronouns:
  he: he, him, his
  she: she, her, hers
  they: they, them, their
  plural: they, them, their, those, these
  it: it, its, that, this

numbers: zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth
preambles: >
  please, kindly, i, we, i'll, i will, i want to, i wanna, i'd like to, i would like to, i'm going to,
  i am going to, i decide to, let's, lets, let me, now, then, and, ok, okay, just, so, carefully, quietly,
  quickly, slowly, gently
courtesies: please, thanks, now, again, carefully, closely, instead, anyway
articles: the, a, an, some, my, this, that, these, those, his, her, their, its
selves: me, myself, self, my, yourself
surroundings: here, room, area, place, surroundings, around
groups: everyone, everybody, anyone, someone, somebody, others, crew, group, team
gifts: power, powers, gift, gifts, ability, abilities, psi
# Verbs that a power may do the work of, as in "read the coat with my gift".
sensing: read, scan, probe, sense, examine, x, look, inspect, check, touch, feel, hold, search
# "What is" one of these asks for help.
rule_words: humanity, luck, powers, a bang, bangs, a kicker, the oracle, tension, edge, the diagram
# Said to someone, these raise no topic.
small_talk: >
  hello, hi, hey, hello there, good morning, good evening, how are you, are you ok, are you okay,
  are you all right, are you alright, first, some more
# Plain words for people, each list meaning much the same. An author's alias may be any one of them.
kin:
  - child, kid, youngster
  - kid, girl, lass
  - kid, boy, lad
  - mother, mum, mom, mam, ma
  - father, dad, pa
  - man, guy, bloke, gentleman
  - woman, lady
# In a line that is no command, these show that a power is meant.
mind_words: mind, thoughts, memories, brain, telepathically
psi_words: sense, psychic, psychically, power, powers
# In a line that is no command, one of these words shows which command is wanted.
pointers:
  look: choices, options
  go: exits, places, map, can i go
  journal: mission, goal, objective, quest, supposed to, so far
  inventory: inventory, carrying, my pockets
  sheet: stats, my character, my health, my skills
  powers: my powers, my abilities
  help: commands, instructions
# Beside the number of a choice, these ask for its odds.
risk_words: risk, risks, risky, odds, chance, chances, hard, likely, happens, safe
# What someone has that stands for them: "Pim's mind" is Pim.
facets: mind, head, thoughts, aura, face, eyes, body, wound, wounds, injuries, memory, memories, past, future
prepositions: >
  to, at, in, into, on, onto, off, out, up, down, over, under, behind, through, with, for, from, away, back,
  past, toward, towards, after
negations: not, t, dont, never, no, refuse, decline
question_words: >
  is, are, was, were, am, do, does, did, has, have, had, can, could, will, would, should, shall, may, might,
  must, if, whether, isn, aren, doesn
open_question_words: who, whose, what, where, when, why, how, which
small_words: >
  the, a, an, of, to, and, or, in, on, at, for, with, from, by, s, it, is, i, my, you, your, his, her, him,
  them, their, that, this, he, she, they, we, not, there, but
