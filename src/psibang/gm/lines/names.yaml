# What the GM invents, in any genre. Each is `name | pronouns | description`.
names.person: ["Roke | he | Good boots, bad teeth, and all the time in the world."]
names.place: ["the crossing | it | Everyone passes through, and nobody looks up."]
# Small enough to carry.
names.thing: ["the ledger | it | Three pages have been cut out with a razor."]
# To follow "wants".
names.wants: ["to be paid what was promised"]
