"""The words, strings and brackets that BIF and Hugin NET are made of."""

import re
from collections.abc import Iterator

from hfp.cohort.formats.document import FormatError


class Tokens:
    def __init__(self, text: str, comment: str, marks: str) -> None:
        """`comment` is a pattern, and each character of `marks` is a token by itself."""
        marks = re.escape(marks)
        pattern = rf'(?:{comment})|("(?:[^"\\]|\\.)*"|[{marks}"]|(?:(?!{comment})[^\s{marks}"])+)'
        self._text = text
        self._matches = (match for match in re.finditer(pattern, text, re.DOTALL) if match[1])
        self._next = next(self._matches, None)
        self._counted = 0
        self.line = 1  # of the token taken last

    def peek(self) -> str:
        return self._next[1] if self._next else ""

    def take(self) -> str:
        if self._next is None:
            raise self.error("the file ends too soon")
        taken, self._next = self._next, next(self._matches, None)
        self.line += self._text.count("\n", self._counted, taken.start())
        self._counted = taken.start()
        return taken[1]

    def word(self) -> str:
        return unquoted(self.take())

    def expect(self, wanted: str) -> None:
        if (found := self.take()) != wanted:
            raise self.error(f"expected '{wanted}' but found '{found[:40]}'")

    def until(self, end: str, *skip: str) -> Iterator[str]:
        """The words before `end`, which is consumed, less the marks in `skip`."""
        while (token := self.take()) != end:
            if token not in skip:
                yield unquoted(token)

    def error(self, cause: str) -> FormatError:
        return FormatError(cause, self.line)


def unquoted(token: str) -> str:
    return re.sub(r"\\(.)", r"\1", token[1:-1]) if token.startswith('"') else token
