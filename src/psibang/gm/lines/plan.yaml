# Word reaches you between scenes of what {a} has been doing, by step and stance: (1) they stir, (2) they are seen at
# it, (3) it lands. A friend's 2 and 3 help you; a foe's 2, and a foe's or a neutral's 3, set you back. None says what they want.

plan.1.friend: ["Word reaches you that {a} has been busy."]
plan.1.neutral: ["Word reaches you that {a} has been busy."]
plan.1.foe: ["Word reaches you that {a} has been busy."]
plan.2.friend: ["Word reaches you that {a} has been busy."]
plan.2.neutral: ["Word reaches you that {a} has been busy."]
plan.2.foe: ["Word reaches you that {a} has been busy."]
plan.3.friend: ["Word reaches you that {a} has been busy."]
plan.3.neutral: ["Word reaches you that {a} has been busy."]
plan.3.foe: ["Word reaches you that {a} has been busy."]
