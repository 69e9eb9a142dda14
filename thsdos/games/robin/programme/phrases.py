"""The turns of phrase that halls use in a programme."""

import re

from thsdos.games.robin.bingo import wins
from thsdos.games.robin.bingo.pattern_names import NUMBER_WORDS


def _phrase(text: str) -> re.Pattern[str]:
    return re.compile(text, re.I)


_COUNTING = (
    *NUMBER_WORDS,
    *("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
    *("tenth", "eleventh", "twelfth"),
)
_NUMBER = rf"[0-9]{{1,9}}|twenty[ -](?:{'|'.join(NUMBER_WORDS[1:])})|{'|'.join(_COUNTING)}"
_ORDINAL = rf"[0-9]{{1,2}}(?:st|nd|rd|th)|{'|'.join(_ORDINALS)}"
_CALLS = r"(?:numbers|calls|nos\b\.?|#s?)"
_LESSER = r"consolation(?: prize)?|otherwise|after that|thereafter|if not(?: won)?"


def number_in(words: str) -> int:
    if digits := re.match("[0-9]+", words):
        return int(digits[0])
    if words.lower() in _ORDINALS:
        return _ORDINALS.index(words.lower()) + 1
    return sum(map(_COUNTING.index, re.split("[ -]", words.lower())))


MONEY = _phrase(wins.MONEY)
DIVIDER = _phrase(r" *(?:[:;=|–—]|(?<![0-9]),|,(?![0-9])|\.{2,}|…) *| +-+ *|-+ +| {2,}|-(?=[£$€])")

GAME = _phrase(
    rf"(?:games *(?P<first>{_NUMBER}) *(?:[-–&]|to|and|through) *(?P<last>{_NUMBER})\b"
    rf"|(?:game|round) *(?:no\.?|number)? *#? *(?P<number>{_NUMBER})\b(?: of [0-9]+\b)?"
    rf"|(?P<ordinal>{_ORDINAL}) game\b"
    r"|game(?= *:|$))[ :.,;)|–—-]*(?P<rest>.*)"
)
NUMBERED = _phrase(
    rf"(?:(?:{_ORDINAL})(?: prize| part)?[ :.)–—-]+|\(?[a-h][.)] +"
    r"|\(?(?P<number>[0-9]{1,3})(?P<mark> *[.):,;|–—-]+(?![0-9]{2})| {2,})? *)(?P<rest>.+)"
)
NAMES_A_GAME = _phrase(
    r"\b(?:early ?birds?|special|jackpot|fl[yi]er|snowball|bonanza|quickie|warm[ -]?up|bonus"
    r"|game|round|finale?|page|book|sheet|progressive|night ?owl|late ?bird|children'?s|kids'?)\b"
)
JACKPOT = _phrase(r"(?:the |grand |progressive )*(?:jackpot|snowball)(?: prize)?")
INTERVAL = _phrase(
    r"(?:(?:an?|short|tea|coffee|comfort|supper|lunch|refreshments?|[0-9]+|min\w*)[ -]+)*"
    r"(?:interval|intermission|break|half[ -]?time)\b|refreshments\b"
    r"|(?:(?:morning|afternoon) tea|supper|lunch)$"
)
ASIDE = _phrase(
    r"(?:the |grand )*(?:raffle|tombola|50/50|door prize|doors|eyes down|thank|good luck|welcome"
    r"|end\b|close|finish|see you|all proceeds|in aid of|(?:first|second|1st|2nd) (?:half|session)"
    r"|(?:session|part) (?:[0-9]|one|two)\b|(?:regular|special|main) (?:games|session)\b)"
)
SETTING = _phrase(
    r"(?:(?:number|no\.?) of )?(?P<name>title|cards|tickets|letters|balls)(?: in play| sold)?\b"
    r"(?P<value>.*)"
)
COUNT_OF_CARDS = _phrase(r"[0-9]+ (?:cards|tickets)")
BALLS = _phrase(r"\(?\b(?P<value>[0-9]{2})[ -]?ball\b(?: bingo)?\)?")
CARDS = _phrase(r"\(?\b(?:cards|tickets):? *(?P<value>[0-9]+ *(?:[-–]|to) *[0-9]+)\)?")
TIME = _phrase(r"^[0-9]{1,2}(?:[:.][0-5][0-9] ?(?:[ap]\.?m\b\.?)?| ?[ap]\.?m\b\.?)[ :–—-]+(?=\w)")

WITHIN = _phrase(
    r"[ ,]*\(?(?<![\w£$€.,])(?:(?:if|when) )?(?:(?:won|called|claimed|hit) )?"
    r"(?P<lead>(?:in|within|inside) +)?(?P<under>(?:under|less than|fewer than) +)?(?:the first )?"
    rf"(?P<calls>[0-9]{{1,3}})(?![0-9]) *(?:(?P<unit>{_CALLS})|(?P<balls>balls))?"
    r"(?: called| drawn)?(?P<or_less> *or (?:less|fewer|under))?"
    rf"(?: {_CALLS}| balls)?\)?"
    r"(?= *(?:$|[-–—:;,=/|(£$€]|\.(?![0-9])|(?:pays|wins|for|then|or|otherwise)\b))"
)
IS_LESSER = _phrase(
    rf"[ ,–—-]*\(?(?:{_LESSER}|(?:after|over|in more than) [0-9]+(?: {_CALLS})?"
    rf"|(?:in )?[0-9]+(?: {_CALLS})? ?(?:\+|or more)(?: {_CALLS})?)\)?(?!\w)"
)
AND_A_LESSER = _phrase(
    rf"[ ,;/(.–—-]*\b(?:{_LESSER}|or else|else|then|or(?= [£$€][0-9.,]+$))\b"
    r"(?: of)?[ :,–—-]*(?P<after>[^)]+)\)?$"
    rf"|(?:, |[;/(]| or )(?P<before>[^;/(]+?) (?:{_LESSER}|after(?:wards)?)\)?$"
)

# No raffle table has these on it, so they name a pattern even where a prize might stand.
NEVER_A_PRIZE = _phrase(
    r"\b(?:lines?|corners|full ?(?:house|card)|cover ?all|black ?out|hard ?way)\b|^house$"
    r"|^(?:letter |crazy )?[b-z]$|^(?:double|triple) bingo$"
)
RULE = _phrase(
    r"\b(?:diagonal(?:s|ly)?|horizontal(?:ly)?|vertical(?:ly)?|free (?:space|square|cent(?:re|er))"
    r"|hard ?way|any ?(?:way|where|direction|corner|position|angle)|wild (?:number|ball|card)s?"
    r"|(?:top|bottom|middle|cent(?:re|er))[ -](?:row|line|left|right)|(?:odd|even) numbers"
    rf"|(?:no|not|or|and|including|excluding) (?:the |four |4 )?corners|corners? counts?"
    rf"|[0-9]+ {_CALLS}|if won|must (?:be|have|include|use))(?!\w)"
)
RULE_FOR_A_PRIZE = _phrase(
    rf"{RULE.pattern}|\b(?:blue|red|green|yellow|pink|orange|purple|white|gr[ae]y|brown)"
    r" (?:cards?|sheet|page|paper|tickets?)(?! \w)"
    r"|^(?:across|down|up and down)\b|\bonly(?=\)|$| *[-–—:,;])"
    r"|(?:^|[,;(] *)(?:no|not|without|except) (?!prize|[0-9])"
)
