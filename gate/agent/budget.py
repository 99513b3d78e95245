"""A limit on the tokens of many requests."""

import msgspec

# Code is usually over three bytes a token, so this errs towards the limit.
_LEAST_BYTES_A_TOKEN = 2
# A shorter answer would only be cut off.
_LEAST_OUTPUT_TOKENS = 2000


class OutOfTokens(Exception):
    """The next request might pass the limit, so it was not sent."""


class Budget:
    def __init__(self, limit: int, used: int = 0) -> None:
        self.limit, self.used = limit, used
        self._reserved = 0

    def reserve(self, request: object, max_tokens: int) -> int:
        """The output that the request may have. Its input counts as used, in case no answer ever says what was."""
        input_tokens = len(msgspec.json.encode(request)) // _LEAST_BYTES_A_TOKEN
        room = self.limit - self.used - input_tokens
        if room < _LEAST_OUTPUT_TOKENS:
            raise OutOfTokens
        self.used, self._reserved = self.used + input_tokens, input_tokens
        return min(max_tokens, room)

    def settle(self, tokens: int) -> None:
        self.used, self._reserved = self.used - self._reserved + tokens, 0
