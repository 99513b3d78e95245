"""What is taken to be true inside a branch, and what follows from it."""

from gate.project.evaluate.questions import Equals, Question, Test
from gate.project.evaluate.values import Choice, Value, choose

Assumptions = dict[Test, bool]


def decide(test: Test, assumed: Assumptions) -> bool | None:
    """The answer to a test, if it follows from the answers to others."""
    if test in assumed:
        return assumed[test]
    for known in assumed:
        if known.key == test.key:
            break
    else:
        return None
    if (is_truthy := assumed.get(test.asking(Question.LITERAL_IS_TRUTHY))) is not None:
        return is_truthy and test.question is Question.TRUTHY
    if assumed.get(test.asking(Question.NULLISH)):
        return False
    return False if test.question is Question.NULLISH and assumed.get(test.asking(Question.TRUTHY)) else None


def assume(assumed: Assumptions, test: Test, answer: bool) -> Assumptions:
    if answer and isinstance(test.question, Equals):
        return {**assumed, test: True, test.asking(Question.LITERAL_IS_TRUTHY): bool(test.question.literal)}
    return {**assumed, test: answer}


def narrow(value: Value, assumed: Assumptions) -> Value:
    """Drop the options that cannot hold."""
    if type(value) is not Choice:
        return value
    answer = decide(value.test, assumed)
    if answer is not None:
        return narrow(value.yes if answer else value.no, assumed)
    if value.size == 2:
        return value
    yes = narrow(value.yes, assume(assumed, value.test, True))
    return choose(value.test, yes, narrow(value.no, assume(assumed, value.test, False)))


def are_exclusive(first: Assumptions, second: Assumptions) -> bool:
    return any(decide(test, second) is (not answer) for test, answer in first.items())
