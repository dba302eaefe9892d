"""What every rulebook shares: state, steps that pause, questions, events and views."""
