"""A short code that leads to a link, for someone who must type it."""

import re
import time
from collections.abc import Collection
from hashlib import sha256
from hmac import compare_digest

from thsdos.pc.refusal import Refusal

ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"  # none is mistaken for another, and they spell no word
LENGTH = 6
MOST_AT_ONCE, SECONDS_A_GUESS = 20, 5  # wrong ones, from everyone together


def code_for(secret: str) -> str:
    number = int.from_bytes(sha256(f"code {secret}".encode()).digest(), "big")
    return "".join(ALPHABET[number // len(ALPHABET) ** n % len(ALPHABET)] for n in range(LENGTH))


class Codes:
    def __init__(self, secrets: Collection[str]) -> None:
        self._secrets = secrets
        self._allowance, self._at = float(MOST_AT_ONCE), time.monotonic()

    def secret_for(self, typed: str) -> str:
        """Past the limit not even the right code is looked at, or a guess would cost nothing."""
        since, self._at = time.monotonic() - self._at, time.monotonic()
        self._allowance = min(MOST_AT_ONCE, self._allowance + since / SECONDS_A_GUESS)
        if self._allowance < 1:
            raise Refusal("There have been too many wrong codes. Wait a little, or use the link.")
        code = re.sub(r"[\s-]", "", typed).upper().encode(errors="replace")
        for secret in self._secrets:
            if compare_digest(code_for(secret).encode(), code):
                return secret
        self._allowance -= 1
        raise Refusal("That is not the code. Look again at the host's screen.")
