# The aim of a `try` is gained. These follow a `try` line. {a} is the person that it was aimed at.

# {doing} is the player's own words, to follow "to": "kick the door in".
aim.done: ["You manage to {doing}."]
aim.advance: ["It gets you somewhere."]
aim.sway: ["{a} uncrosses {a.their} arms."]
aim.harm: ["{a} takes it badly, and backs off a step."]
aim.mend: ["It will hold, if nobody leans on it."]
aim.mend.nothing: ["There is nothing more that hands can do for it."]
# Leads in to a secret.
aim.learn: ["One detail does not fit, and you pull on it."]
aim.wants: ["By the end it is plain that {target} wants {wants}."]
# No secret, but an edge.
aim.learn.nothing: ["You turn up nothing hidden, but you know the ground now."]
