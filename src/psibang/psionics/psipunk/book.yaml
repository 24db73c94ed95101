attributes: {force: Strength, finesse: Dexterity, wits: Focus, charm: Presence, nerve: Spirit, luck: Status}
defences: {Body: [Dexterity, Strength], Mind: [Focus, Spirit], Persona: [Presence, Status]}
opposed_by: {force: Body, finesse: Body, wits: Mind, nerve: Mind, charm: Persona, luck: Persona}
difficulties: {easy: -1, fair: 0, hard: 1, daunting: 2, desperate: 3}

durations:  # in seconds
  a minute: 60
  ten minutes: 600
  an hour: 3600
  about six hours: 21600
  a day: 86400
  a week: 604800
  good: -1

# The penalties past Very Hurt are house rulings: the story may still call for a roll.
wounds:
  - {name: Scratched, damage: 1, boxes: 3}
  - {name: Hurt, damage: 3, penalty: 1, harm: light}
  - {name: Very Hurt, damage: 5, penalty: 2, harm: serious}
  - {name: Incapacitated, damage: 7, penalty: 3, harm: grave}
  - {name: Near Death, damage: 9, penalty: 4, harm: grave}
strikes: [1, 3, 4, 5, 6, 7]  # house ruling: a power's damage, from degree 0 up

skill_costs: {-1: 1, 0: 3, 1: 6, 2: 10, 3: 15, 4: 26, 5: 43}
skills:
  athletics: {approach: force, cues: [climb, jump, leap, lift, run, swim, haul, chase, vault]}
  brawling: {approach: force, cues: [attack, fight, punch, kick, hit, grab, wrestle, tackle]}
  computers: {approach: wits, cues: [hack, decrypt, trace, code, download, terminal, database]}
  deception: {approach: charm, cues: [lie, bluff, con, pose, pretend, disguise]}
  firearms: {approach: finesse, cues: [shoot, fire, aim, gun, pistol]}
  intimidation: {approach: nerve, cues: [threaten, scare, stare, menace, bluff]}
  medicine: {approach: wits, cues: [treat, bandage, diagnose, stitch, revive]}
  notice: {approach: wits, cues: [spot, search, watch, listen, look, inspect, examine]}
  persuasion: {approach: charm, cues: [persuade, convince, plead, bargain, flatter, coax]}
  stealth: {approach: finesse, cues: [sneak, hide, creep, slip, tail, follow]}
  streetwise: {approach: luck, cues: [bribe, haggle, rumour, contact, fence, favour]}
  technical: {approach: wits, cues: [repair, fix, rewire, rig, override, sabotage]}
  thievery: {approach: finesse, cues: [steal, pick, palm, pickpocket, burgle]}
  vehicle: {approach: finesse, cues: [drive, pilot, fly, steer, ride]}

ranks:
  weak: {stats: {Dexterity: -1, Strength: -1, Focus: -1, Spirit: -1, Presence: -1, Status: -1}}
  ordinary: {stats: {Spirit: -1, Status: -1}}
  tough: {stats: {Strength: 1, Spirit: 1, Presence: 1}}
  fearsome: {stats: {Dexterity: 1, Strength: 2, Focus: 1, Spirit: 2, Presence: 1, Status: 1}}
psychic_ranks:
  weak:
    stats: {Dexterity: -1, Strength: -1, Spirit: -2, Presence: -1, Status: -1}
    powers: [telepathy, mind-control, pyrokinesis]
  ordinary:
    stats: {Focus: 1, Spirit: -1, Status: -1}
    powers: [telepathy, mind-control, pyrokinesis]
  tough:
    stats: {Strength: 1, Focus: 2, Spirit: -1, Presence: 1}
    powers: [telepathy, mind-control, pyrokinesis, telekinesis]
  fearsome:
    stats: {Dexterity: 1, Strength: 2, Focus: 3, Presence: 1, Status: 1}
    powers: [telepathy, mind-control, pyrokinesis, telekinesis, antipsi]
