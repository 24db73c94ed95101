# The help shown in play. Examples use capitals for what the player fills in, and name nobody.

overview:
  Choose:
    1, 2, 3: Take a numbered choice. Typing its words works too.
    answer TEXT: Meet a Bang in your own words.
    try TEXT: Do anything else. The GM says what is at stake before you roll.
  Explore:
    look, examine X: See the scene again, or look closer. Short forms are l and x.
    talk to X about Y: Speak to someone. The topic is optional.
    take, drop, give: Handle things. inventory lists what you carry.
    go PLACE, next: Cut to a place that you know, or let the GM cut.
    wait, rest: Let a moment pass, or some hours.
  Use your powers:
    use POWER on X: Or say what you do, as in "read her mind". powers lists yours.
    odds, why: Weigh a move before you make it, or see how the last roll went.
  Shape the story:
    ask QUESTION: Put a yes-or-no question to the oracle. inspire gives an idea.
    add, note, roll: Bring in a person, place or thing; keep a note; roll any dice.
  Keep track:
    sheet, diagram: Your character, and who and what matters to them.
    secrets, journal: What you have found out, and what you have done.
    undo, redo, quit: Every turn is saved as you play it.

# By verb. `usage` pairs a form with what it does.
commands:
  look:
    usage: {look: "Tells the scene again: the place, who is here and what is waiting. It takes no time."}
    also: l, where am I, who is here
  examine:
    usage:
      examine X: Look closely at a person, a place or a thing. Part of a name is enough.
      examine me: Look at yourself.
    text: Anything else that the scene has mentioned is scenery, and you are reminded what was said of it.
    also: x, look at, inspect, read, who is
  talk:
    usage:
      talk to X: Start a conversation with someone who is here.
      talk to X about Y: Raise a topic, or anyone or anything that you know of.
      show THING to X: Ask what they make of it.
    text: How people speak to you depends on how you have treated them. To win someone round, use 'try'.
    names: [say, tell, show]
    also: ask X about Y, tell X about Y, speak with, say
  take:
    usage: {take THING: Pick up something that is here.}
    also: get, grab, pick up
  drop:
    usage: {drop THING: Leave something here.}
    also: put down, discard
  give:
    usage: {give THING to X: Hand something that you carry to someone who is here.}
    also: give X THING, hand, offer
  inventory:
    usage: {inventory: Lists what you carry.}
    also: i, inv
  go:
    usage:
      go PLACE: Start a new scene at a place that you know.
      go to PERSON: Start one where they are.
      go: Lists the places that you know.
    text: There are no compass exits. You cannot leave while a Bang waits.
    also: enter, visit, exits, map
  next:
    usage: {next: End the scene and let the GM frame the next. You cannot while a Bang waits.}
    also: leave, move on, continue
  wait:
    usage: {wait: "Let a moment pass. Stall while a Bang waits, and the world acts without you."}
    also: z
  rest:
    usage: {"rest [HOURS]": "Recover as your rules allow. The scene ends, and other people's plans move on."}
    also: sleep, nap
  use:
    usage:
      use POWER on X: Use a power. You get one attempt for each power, target and scene.
      ... to TEXT: Say what it is for.
      ... level N: Use it at a lower level than the highest that you can pay for.
      ... push N: Strain for a better roll, where your rules allow it.
      ... luck N: Spend Luck on the roll, where your rules have it.
      use THING on X: An ordinary try, with that thing.
    text: A power's name alone works, and so does saying what you do, as in "read her mind" or "heal him".
    names: [level, push, luck]
    also: cast
  try:
    usage: {"try TEXT [luck N]": "Attempt anything, in your own words."}
    text: >-
      Before the roll the GM offers a reading to accept or amend: your aim, the target, the approach,
      what you risk, and whether it crosses your Humanity. 'help grades' says what each result brings.
    also: most verbs of action, such as open, search, persuade or hide
  attack:
    usage: {"attack X [luck N]": "Fight someone who is here. Wounds last, and people remember."}
    also: hit, punch, shoot, tackle
  choose:
    usage:
      NUMBER: Take that choice from the list. The GM's suggestion is first.
      NUMBER luck N: Spend Luck on its roll, where your rules have it.
    text: Typing a choice's words, or most of them, works too. Looser words bring a question first.
  answer:
    usage: {"answer TEXT [luck N]": Meet a waiting Bang in a way that is not on the list.}
    text: It is rolled like a try, and can bring about a listed response by other means.
  ask:
    usage:
      ask QUESTION [ODDS]: Put a yes-or-no question to the oracle. A line that ends in ? does the same.
      ODDS: very unlikely, unlikely, even, likely or very likely.
      ask X about Y: Talk to someone.
    text: "'help oracle' says how it answers."
  inspire:
    usage: {inspire: Gives two words to spark an idea.}
  tension:
    usage:
      tension: Shows how unsettled the story is.
      tension N: Sets it. Higher tension brings more twists and interrupted scenes.
  table:
    usage:
      table NAME: Roll on one of the scenario's tables.
      table FILE [NAME]: Roll on your own, in Datasworn, Foundry, Markdown, CSV or a plain list.
    text: The file is read afresh each time. Put quotation marks round a path with spaces.
  add:
    usage:
      add person|place|thing NAME: Bring someone or something into the story.
      "... NAME: TEXT": Describe it too.
  feed:
    usage: {feed: "Meet your demon's Need. 'help demons' says why."}
  indulge:
    usage: {indulge: Serve your demon's Desire. 'help demons' says why.}
  release:
    usage: {release: "Stop concentrating, and let go of the power that you are holding."}
    also: stop concentrating
  resolve:
    usage: {resolve: "Call the climax of your own story early, at worse odds. See 'help progress'."}
  note:
    usage: {note TEXT: "Keep a note with the story. It works at any moment, and takes no story time."}
  roll:
    usage: {roll DICE: "Roll any dice, such as 2d6+1. 'help dice' has the notation."}
  sheet:
    usage: {sheet: "Shows your character: scores, pools, wounds and Humanity."}
    also: stats, status
  powers:
    usage:
      powers: Lists your powers and what they cost.
      help POWER: Tells you about one.
  journal:
    usage: {journal: "Shows your Kicker, what you have done and to whom, and the oracle's answers."}
  odds:
    usage:
      odds: The chance of each grade, for the listed choices.
      odds MOVE: The same for one number, power, try or attack. Nothing is spent or rolled.
    text: Odds use only what you know, so hidden opposition gives a range.
  why:
    usage: {why: "Explains the last roll term by term, as far as you could know it."}
  help:
    usage: {"help [TOPIC]": "The overview, or a page on a command, an idea, a power or a move."}
  again:
    usage: {again: Repeats your last command.}
    also: g
  undo:
    usage: {undo: Takes back a turn. Trying the same thing again gives the same dice.}
  redo:
    usage: {redo: Plays again the turn that you took back.}
  quit:
    usage: {quit: "Leaves the game. Every turn is already saved, and 'psibang resume' goes on from here."}
    names: [save]
    also: q

# `names` are the topics that lead to the page. They win over a command of the same name.
concepts:
  Kicker:
    names: [kickers]
    text: >-
      The event that has knocked your life out of balance. It has no obvious right answer, and the story
      ends when you resolve it, one way or another.
    usage: {journal: Shows yours.}
  Bang:
    names: [bangs, response, responses]
    text: >-
      A situation that forces a choice and presumes no answer. You cannot leave while one waits. You may
      probe once with a sensing power; stall longer, or rest, and the world acts without you.
    usage:
      NUMBER: Take a listed response.
      answer TEXT: Do something else.
      use POWER on X: A power that fits a response answers the Bang that way.
  Humanity:
    text: >-
      What you stand to lose by getting what you want. Each story says what it means. A deed that goes
      against it calls for a check that may lower it, and a deed that honours it may raise it.
    usage: {sheet: Shows yours.}
  Grades:
    names: [grade, results]
    text: Every roll ends as one of five grades. For a try or an answer, they bring
    usage:
      triumph: your aim, and an edge on a later roll.
      success: your aim.
      marginal: your aim, and the cost.
      failure: the cost.
      backfire: the cost, and a Bang.
  Secrets:
    names: [secret, hazy, clear, vivid]
    text: >-
      Hidden facts, which sensing powers uncover. A marginal roll gives a hazy glimpse, a success gives it
      clear, and a triumph vivid. Two hazy readings make a clear one. Knowing a secret can open a response.
    usage: {secrets: Shows what you have learned.}
  Demons:
    names: [demon, need, desire]
    text: >-
      A demon is whatever you have bound yourself to for power: a spirit, a machine, an heirloom. It has a
      Need, which you owe it, and a Desire, which it pursues. Neglect it and it rebels.
    usage: {feed: Meet its Need., indulge: Serve its Desire.}
  Oracle:
    names: [question, questions]
    text: >-
      It answers yes or no, sometimes with an "and" or a "but". The answer becomes a fact, so the same
      question gets the same answer. It never overrules the scenario, and leaves secrets to be found in play.
    usage:
      ask QUESTION [ODDS]: The odds are very unlikely, unlikely, even, likely or very likely.
      tension, inspire: Set how often it twists, or get two words to think with.
  Diagram:
    names: [quadrant, quadrants, lore, price, cover]
    text: >-
      The people, places, things and demons that matter to you, in four quadrants: Kicker, Lore, Price and
      Cover. What stands in several is at the centre, and the GM frames scenes from the centre out.
    usage: {diagram: Shows it., add: Brings something new into the story.}
  Progress and Doom:
    names: [progress, doom, climax, ending, endings]
    text: >-
      A Kicker with no written endings has two tracks, which staked rolls and Bangs move. When either fills,
      the GM frames the climax from your costliest deeds.
    usage: {resolve: "Calls the climax early, at worse odds."}
  Dice:
    names: [notation]
    text: The GM rolls behind the screen unless you take the dice. Case and spacing do not matter.
    usage:
      dice mine, dice gm: Roll your own dice and type the faces, or hand them back.
      roll 2d6+5: Also d20, d%, 4dF and 1d6x10.
      roll 4d6kh3: Keep the highest three. Also kl, dh and dl.
      roll 3d6!: Dice explode on their highest face.
      roll 5d10>=7: Count successes.
      roll 2d6daro: Doubles add and roll over.
      roll 1d10i: The Interlock die.
      roll 6d10 vs 4d10: Sorcerer pools. The total is the victories.
  GM:
    names: [bench]
    text: A session opened with --gm lifts the screen, for trying out a scenario that you are writing.
    usage:
      gm bangs: Lists the Bangs.
      gm vars: Lists the variables.
      gm fire ID: Fires a Bang now.
      gm set NAME VALUE: Sets a variable.
      gm rate ID 1-5 [REMARK]: Rates a Bang.
      gm note ID REMARK: Keeps a remark on one.
      gm notes: Lists your ratings and remarks.
      gm reload: Reads the scenario file again.
