suggestion:
  nearest: "{word}: did you mean {nearest}?"
  choices: "use one of: {choices}"
