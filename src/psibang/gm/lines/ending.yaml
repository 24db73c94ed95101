# These follow the outcome of the climax.

# {question} is the Kicker's own, with its question mark.
ending.question: ["{question} You have your answer."]
ending.won: ["It is over, and it went your way."]
ending.pyrrhic: ["You have what you came for. You count what it cost, and then you count again."]
ending.lost: ["It is over, and it did not go your way."]
ending.humanity: ["You could stop now, and you can no longer think why you would. Someone goes on wearing your name."]
ending.death: ["You have already spent what it would take to get up. The rest happens without you."]
