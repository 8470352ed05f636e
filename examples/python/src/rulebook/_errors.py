"""An exception for each way in which the library refuses a call, and warnings about records."""

from typing import NamedTuple


class RecordWarning(NamedTuple):
    """Something in a record that loaded, but is doubtful."""

    message: str
    reason: str
    """A stable key, such as `cut-short`."""
    line: int
    column: int

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message}"


class RulebookError(ValueError):
    """A refusal. The game or table is as it was before the call."""

    def __init__(
        self,
        message: str,
        reason: str = "",
        line: int | None = None,
        column: int | None = None,
        subject: int | str | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        """The cause in English. Its wording may change."""
        self.reason = reason
        """A stable key for the cause, such as `blocked`."""
        self.line = line
        """The line of the fault in a text, from 1."""
        self.column = column
        """Its column in characters, from 1."""
        self.subject = subject
        """The square, id or batch index that the reason is about."""

    def __str__(self) -> str:
        column = f", column {self.column}" if self.column else ""
        return f"line {self.line}{column}: {self.message}" if self.line else self.message


class InvalidArgumentError(RulebookError):
    """A value out of range."""


class LimitError(RulebookError):
    """One of the library's stated limits was reached."""


class UnreadableError(RulebookError):
    """Text that does not follow its notation."""


class AmbiguousError(RulebookError):
    """Text with more than one reading."""


class CorruptSaveError(RulebookError):
    """A damaged save, or no save at all."""


class NewerSaveError(RulebookError):
    """A sound save in a later format."""


class WrongSystemError(RulebookError):
    """It belongs to another game."""


class InvalidPositionError(RulebookError):
    """A position or setup against the rules."""


class IllegalActionError(RulebookError):
    """Not allowed as things stand. The next four errors are kinds of this one."""


class IllegalMoveError(IllegalActionError):
    """The rules forbid this move."""


class IllegalAnswerError(IllegalActionError):
    """Not one of the decision's options."""


class WrongPlayerError(IllegalActionError):
    """It is for someone else to act, or the piece is theirs."""


class GameOverError(IllegalActionError):
    """The game has ended."""


class StaleError(RulebookError):
    """A revision or id that is no longer current."""


class SecretError(RulebookError):
    """It needs something that the viewer does not know."""
