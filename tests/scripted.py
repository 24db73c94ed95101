"""A table whose dice and answers are written out beforehand."""

from psibang.psionics.table import SeededTable


class ScriptedTable(SeededTable):
    """Deals `faces` in order, one for each die, and gives `answers`: the start of an option's label each."""

    def __init__(self, *faces, answers=()):
        super().__init__(seed=0)
        self.left = list(faces)
        self.answers = list(answers)
        self.asked = []

    def faces(self, purpose, *, players=False):
        def deal(count, _sides):
            assert len(self.left) >= count, f"no scripted dice left for {purpose}"
            return [self.left.pop(0) for _ in range(count)]

        return deal

    def ask(self, question):
        self.asked.append(question)
        if not self.answers:
            return super().ask(question)
        answer = question.read(self.answers.pop(0))
        assert isinstance(answer, int | str), answer
        return answer
