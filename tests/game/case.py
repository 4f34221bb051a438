"""A mystery that is ready for its theory."""

from tests.support.table import FACES


class Case:
    """Four Clues against Complexity 4, so a theory that uses them all rolls at +0."""

    def __init__(self, table, complexity=4, clues=4, **parts):
        question = {"text": "Who is on air?", "complexity": complexity, "opportunity": "Call in."}
        self.table = table
        self.mystery = table.mystery(questions=[question], **parts)
        self.question_id = self.mystery.questions[0].id
        self.clue_ids = table.clues(clues, self.mystery)

    @property
    def question(self):
        return self.table.players[0].read("question", self.question_id)

    @property
    def clues(self):
        return [self.table.keeper.read("clue", id).status for id in self.clue_ids]

    def put(self, by, **body):
        theory = {"question_id": self.question_id, "clue_ids": self.clue_ids, "theory": "Nobody."}
        return by.answer_question(**theory | body)

    def roll(self, by, tier, **body):
        """Put the theory, have everyone agree, and return the rolled move."""
        self.table.load(*FACES[tier])
        self.put(by, **body)
        for other in self.table.players:
            if other is not by and not other.sheet.away:
                other.answer("consent", "agree")
        return by.answer("go_on", "go_on").result
