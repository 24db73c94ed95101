the-last-door:
  use: climax
  roles: {a: [person, new]}
  text: "{a} has the last word on all of it, and has come to hear yours."
  responses:
    face:
      label: Have it out with {a}
      test:
        approach: nerve
        difficulty: fair
        success: {text: "{a} gives way.", progress: 1}
        failure: {text: "{a} does not give way.", doom: 1}
    pay:
      label: Pay whatever {a} asks
      text: It is a great deal.
      progress: 1
      doom: 1
      humanity: risk
