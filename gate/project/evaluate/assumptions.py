"""What is taken to be true inside a branch, and what follows from it."""

from gate.project.evaluate.values import NULLISH, TRUTHY, Choice, Test, Value, choose

Assumptions = dict[Test, bool | str]


def decide(test: Test, assumed: Assumptions) -> bool | None:
    """The answer to a test, if it follows from the answers to others."""
    if test in assumed:
        return assumed[test] is True
    key, question = test
    if (key, "=") in assumed:
        return assumed[key, "="] not in ("=''", "=0.0", "=False") if question == TRUTHY else False
    if assumed.get((key, NULLISH)) is True or (question == NULLISH and assumed.get((key, TRUTHY)) is True):
        return False
    return None


def assume(assumed: Assumptions, test: Test, answer: bool) -> Assumptions:
    if answer and test[1][0] == "=":
        return {**assumed, test: True, (test[0], "="): test[1]}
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
    return any(test[1] != "=" and decide(test, second) is (not answer) for test, answer in first.items())
