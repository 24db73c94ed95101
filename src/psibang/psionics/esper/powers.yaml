# `points` are Psi Points a level. `lines` say what is seen when the power works.

- id: healing
  name: Healing
  aliases: [heal, cure]
  text: Close another's wounds, or your own, by touch.
  category: body
  points: 3
  kinds: [heal]
  subjects: [person, self]
  reach: touch
  concentration: full
  visible: true
  lasts: moment

- id: levitation
  name: Levitation
  aliases: [levitate, float, fly]
  text: Lift your own body and drift through the air.
  category: body
  points: 1
  kinds: [move, travel]
  subjects: [self, place]
  reach: sight
  concentration: full
  leaves: {self: floating}
  visible: true

- id: regeneration
  name: Regeneration
  aliases: [regenerate]
  text: Drive your own flesh to knit in moments.
  category: body
  points: 2
  kinds: [heal]
  subjects: [self]
  reach: touch
  concentration: full
  lasts: moment

- id: stat-boost
  name: Stat Boost
  aliases: [boost]
  text: Raise one of your stats by a point a level for the scene.
  category: body
  points: 3
  kinds: [boost]
  subjects: [self]
  reach: touch
  concentration: light
  leaves: {self: boosted}
  open: true

- id: teleportation
  name: Teleportation
  aliases: [teleport, jaunt]
  text: Leave one place and arrive in another, with nothing in between.
  category: body
  points: 5
  kinds: [travel]
  subjects: [place, self]
  reach: far
  concentration: full
  visible: true
  lasts: moment

- id: energy-manipulation
  name: Energy Manipulation
  aliases: [energy, drain]
  text: Draw off light, heat or current, throw it, or bend it into a screen.
  category: force
  points: 4
  kinds: [alter, strike, shield]
  subjects: [thing, person, self, place]
  reach: sight
  concentration: light
  leaves: {thing: drained, place: dark, self: shielded}
  visible: true

- id: psychometry
  name: Psychometry
  aliases: [object reading]
  text: Read what an object has been through by touching it.
  category: force
  points: 1
  kinds: [past]
  subjects: [thing]
  reach: touch
  concentration: full
  lasts: moment

- id: pyrokinesis
  name: Pyrokinesis
  aliases: [pyro, ignite, burn]
  text: Start fires with a look, and feed them.
  category: force
  points: 3
  kinds: [strike, alter]
  subjects: [person, thing, place]
  reach: sight
  concentration: full
  leaves: {thing: burning, place: burning}
  visible: true

- id: retrocognition
  name: Retrocognition
  aliases: [retro, postcognition]
  text: Watch what has already happened to a place or a person.
  category: force
  points: 3
  kinds: [past]
  subjects: [place, person]
  reach: sight
  concentration: full
  lasts: moment

- id: telekinesis
  name: Telekinesis
  aliases: [tk, levitate object]
  text: Lift, hold and throw without touching.
  category: force
  points: 3
  kinds: [move, strike]
  subjects: [thing, person]
  reach: sight
  concentration: full
  leaves: {thing: lifted, person: held}
  visible: true

- id: astral-projection
  name: Astral Projection
  aliases: [astral, project]
  text: Leave your body and go to look, unseen.
  category: mind
  points: 2
  kinds: [far]
  subjects: [place, person]
  reach: far
  concentration: full
  lasts: moment

- id: illusion
  name: Illusion
  aliases: [hallucination]
  text: Make someone see and hear what is not there.
  category: mind
  points: 1
  kinds: [deceive]
  subjects: [person]
  reach: sight
  concentration: full
  leaves: {person: deceived}

- id: precognition
  name: Precognition
  aliases: [precog, foresee]
  text: Glimpse what is likely to come.
  category: mind
  points: 2
  kinds: [future]
  subjects: [self, person, thing, place]
  reach: far
  concentration: full
  warns: true
  lasts: moment

- id: psi-blast
  name: Psi Blast
  aliases: [blast]
  text: Hit a mind hard enough to wound the body.
  category: mind
  points: 3
  kinds: [strike]
  subjects: [person]
  reach: sight
  concentration: full
  visible: true
  lasts: moment

- id: psi-block
  name: Psi Block
  aliases: [block]
  text: "Wall off a mind: +1 a level against every power for the scene."
  category: mind
  points: 2
  kinds: [shield]
  subjects: [self, person]
  reach: touch
  concentration: light
  leaves: {self: shielded, person: shielded}

- id: suggestion
  name: Suggestion
  aliases: [suggest]
  text: Plant a thought that its owner takes for their own.
  category: mind
  points: 3
  kinds: [compel]
  subjects: [person]
  reach: sight
  concentration: light
  leaves: {person: compelled}

- id: telepathy
  name: Telepathy
  aliases: [mind reading]
  text: Listen to thoughts, and send your own.
  category: mind
  points: 1
  kinds: [mind]
  subjects: [person]
  reach: sight
  concentration: full
  lasts: moment

- id: aura-viewing
  name: Aura Viewing
  aliases: [aura]
  text: See health, mood and power as light.
  category: will
  points: 1
  kinds: [aura]
  subjects: [person, thing, place]
  reach: sight
  concentration: light

- id: clairvoyance
  name: Clairvoyance
  aliases: [remote viewing, scry]
  text: See what is happening somewhere else.
  category: will
  points: 3
  kinds: [far]
  subjects: [place, person, thing]
  reach: far
  concentration: full
  warns: true
  lasts: moment

- id: danger-sensing
  name: Danger Sensing
  aliases: [danger sense]
  text: Know of a threat just before it comes. Always on, and added to initiative.
  category: will
  points: 0
  kinds: [future]
  subjects: [self, place, person, thing]
  reach: sight
  concentration: none
  warns: true
  lasts: moment

- id: emotion-scan
  name: Emotion Scan
  aliases: [empathy, emotion]
  text: Pick up what others feel, without the words.
  category: will
  points: 1
  kinds: [aura]
  subjects: [person, place]
  reach: sight
  concentration: light
  lasts: moment

- id: mind-lock
  name: Mind Lock
  aliases: [paralyse]
  text: Stop a mind where it stands, and its powers with it.
  category: will
  points: 2
  kinds: [suppress]
  subjects: [person]
  reach: sight
  concentration: full
  leaves: {person: held}
  visible: true

- id: possession
  name: Possession
  aliases: [possess]
  text: Step into another body and work it as your own.
  category: will
  points: 4
  kinds: [compel]
  subjects: [person]
  reach: sight
  concentration: full
  leaves: {person: possessed}
  visible: true
