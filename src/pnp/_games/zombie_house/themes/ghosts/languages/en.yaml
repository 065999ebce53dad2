game:
  title: Ghost House
