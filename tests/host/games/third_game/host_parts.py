from detective_host.session.game import Parts


class _Parts(Parts):
    def sentence(self, said):
        return f"The total is {said.values[0]}."

    def next_step(self, _state):
        return "Press a digit to add it."


PARTS = _Parts()
