"""The turns of phrase that halls use in a programme."""

import re
from functools import partial

from thsdos.games.robin.bingo import money
from thsdos.games.robin.bingo.pattern_names import NUMBER_WORDS

_phrase: partial[re.Pattern[str]] = partial(re.compile, flags=re.I)

_TENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_COUNTING, _ORDINALS = [*NUMBER_WORDS, *_TENS.split()], _PLACES.split()
_NUMBER = rf"[0-9]{{1,9}}|twenty[ -](?:{'|'.join(NUMBER_WORDS[1:])})|{'|'.join(_COUNTING)}"
_ORDINAL = rf"[0-9]{{1,2}}(?:st|nd|rd|th)|{'|'.join(_ORDINALS)}"
_CALLS = r"(?:numbers|calls|nos\b\.?|#['’]?s?)"
_PAPER = r"(?:cards?|sheets?|pages?|paper|tickets?)"
_ENDS = r"(?= *(?:$|[-–—:;,=/|()£$€]|\.(?![0-9])))"
_LESSER = r"consolation(?: prize)?(?: of)?|otherwise|after that|thereafter|if not(?: won)?"
_JACKPOT = r"(?:the |grand |progressive )*(?:jackpot|snowball|accumulator|rollover)(?: prize)?"
_PLACE = rf"(?:(?:{_ORDINAL}) (?:prize|part|stage)|(?:prize|part|stage) [1-9a-f])\b"
_VERB = r" (?:for|pays|paying|wins|prize(?: is| of)?)\b[ :–—-]*"


def number_in(words: str) -> int:
    if digits := re.match("[0-9]+", words):
        return int(digits[0])
    if words.lower() in _ORDINALS:
        return _ORDINALS.index(words.lower()) + 1
    return sum(map(_COUNTING.index, re.split("[ -]", words.lower())))


MONEY = _phrase(money.MONEY)
DIVIDER = _phrase(r" *(?:[:;=|–—]|(?<![0-9]),|,(?![0-9])|\.{2,}|…) *| +-+ *|-+ +| {2,}|-(?=[£$€])")

GAME = _phrase(
    r"(?:(?:games|game(?=[ 0-9]+(?:[-–]| to | & | and )[0-9]+(?::|$| [-–])))"
    rf" *(?P<first>{_NUMBER}) *(?:[-–]|to|through|thru|(?P<and>&|and)) *(?P<last>{_NUMBER})\b"
    rf"|(?:game|round) *(?:no\.?|number)? *#? *(?P<number>{_NUMBER})"
    r"(?:(?:(?<=[0-9])\(?|[ ,(-]+part )(?P<part>[a-f]|(?<= )[1-6]))?\b(?: of [0-9]+\b)?"
    rf"|(?P<ordinal>{_ORDINAL}) game\b|game(?= *:|$))(?: pay\b)?[ :.,;)|–—-]*(?P<rest>.*)"
)
ALL_GAMES = _phrase(
    r"(?:prizes )?(?:for |in )?(?:all|each|every) (?:the )?(?P<other>other |remaining )?games?\b"
    r"(?: (?:pays?|(?:is|are) (?:played )?for)\b)?[ :,–—-]*(?P<rest>.*)"
)
SEVERAL_GAMES = _phrase(r"(?<!and )\bgames\b|^all$|^\d+ ?x |twice|^(?:[0-9,.+ &-]|and|to)+$")
NUMBERED = _phrase(
    r"(?:\(?[a-h][.)] +|\(?(?P<number>[0-9]{1,3})(?![0-9]|(?:st|nd|rd|th)\b)(?P<part>[a-f]\b)?"
    r"(?P<mark> *[.):,;|–—-]+(?![0-9]{2})| {2,})? *)(?P<rest>.+)"
)
NAMES_A_GAME = _phrase(
    rf"\b(?:early ?birds?|special|{_JACKPOT}|fl[yi]er|bonanza|quickie|warm[ -]?up|bonus"
    r"|game|round|finale?|page|book|sheet|progressive|night ?owl|late ?bird|children'?s|kids'?)\b"
)
JACKPOT = _phrase(_JACKPOT)
INTERVAL = _phrase(
    r"(?:(?:there|is|will be|an?|short|tea|coffee|comfort|supper|lunch|refreshments?|[0-9]+|min\w*)"
    r"[ -]+)*(?:interval|intermission|break|half[ -]?time)\b|refreshments\b"
    r"|(?:(?:morning|afternoon) tea|supper|lunch)(?=$| after)"
)
AFTER_A_GAME = _phrase(
    r"\b(?:after|follow(?:s|ing)|(between)|(?P<before>before)) (?:(?:games?|round) *#?|the )"
    rf"(?P<number>{_ORDINAL}|{_NUMBER})\b(?: game)?(?(1) (?:and|&) (?:game )?\w+){_ENDS}(?!, ?\d)"
)
SOME_PLACE = _phrase(
    r"\b(?:after|before|between|follow\w+|from|end of|as|every) (?:the )?(?:\w+ ){0,2}"
    r"(?:games?|round|fl[yi]er|page|book|snowball|jackpot)\b|half ?way|(?:after|before) \d\d?$"
)
ASIDE = _phrase(
    r"(?:the |grand )*(?:raffle|tombola|50/50|door prize|doors|eyes down|thank|good luck|welcome"
    r"|end\b|close|finish|see you|all proceeds|in aid of|(?:first|second|1st|2nd) (?:half|session)"
    r"|(?:session|part) (?:[0-9]|one|two)\b|(?:regular|special|main) (?:games|session)\b|totals?\b)"
)
SETTING = _phrase(
    r"(?:(?:number|no\.?) of )?(?P<name>title|cards|tickets|letters|balls|series|round to)"
    rf"(?: in play| sold)?(?:{DIVIDER.pattern}| (?=[0-9£$€])|$)(?P<value>.*)"
)
BALLS = _phrase(r"\(?\b(?P<value>[0-9]{2})[ -]?ball\b(?: bingo)?\)?")
CARDS = _phrase(r"\(?\b(?:cards|tickets):? *(?P<value>[0-9]+ *(?:[-–]|to) *[0-9]+)\)?")
TIME = _phrase(r"^[0-9]{1,2}(?:[:.][0-5][0-9] ?(?:[ap]\.?m\b\.?)?| ?[ap]\.?m\b\.?)[ :–—-]+(?=\w)")
SAME_CARD = _phrase(rf"[ ,(–—-]{{0,4}}\b(?:(?:on the )?same {_PAPER}|(?<!be )continued)\b\)?")
COLOUR = _phrase(
    r"(?:^\(?|[ ,]\(|, | [-–—] |  |(?<=[0-9]) )(?:on (?:the )?|(?:page )?(?:colou?r|paper):? +)?"
    r"(?P<value>(?:light |dark |lime )?(?:blue|red|green|yellow|pink|orange|purple|white|gr[ae]y"
    rf"|brown|black|gold|silver|lilac|aqua|olive|tan)(?: (?P<paper>{_PAPER}))?)(?:\)|{_ENDS})"
)

WITHIN = _phrase(
    r"(?:(?:if|when) )?(?:(?:won|called|claimed|hit) )?(?:on (?=.{2,12} or (?:less|fewer|under)))?"
    r"(?P<lead>(?:in|within|inside|up to|on or before) +)?(?P<under>under |(?:less|fewer) than )?"
    r"(?:the first )?(?!(?:75|90) balls|\d balls)(?P<calls>[0-9]{1,3})"
    rf"(?P<unit> *(?:{_CALLS}|balls)(?: called| drawn)?)?(?P<or_less> *or (?:less|fewer|under))?"
    rf"(?: {_CALLS}| balls)?(?:{_ENDS}|(?=  | (?:pays|wins|for|then|or|else|{_LESSER})\b))"
)
LESSER = _phrase(
    rf"(?:{_LESSER}|(?:after|over|in more than) [0-9]+(?: {_CALLS}| balls)?"
    rf"|(?:in )?[0-9]+(?: {_CALLS})? ?(?:\+|or more)(?: {_CALLS})?)(?!\w)"
)
AFTER_A_JACKPOT = _phrase(r"(?:(?:or )?else|then)\b|or(?= [£$€][0-9.,]+$)|after(?:wards)?(?=\)?$)")
LABEL = _phrase(
    rf"(?:{_PLACE}|(?:{_ORDINAL})(?= *[:.)–—-]| (?:two|2) )|first|1st|pattern|to win"
    r"|play(?:ing)? for)[ :.()–—-]+|(?P<prize>prizes?|payout|pays)\b[ :=–—-]*"
)
ENDS_A_PATTERN = _phrase(
    rf"(?={DIVIDER.pattern}|{_VERB}|\.? *$|\. | *[/()]| [£$€0-9]"
    r"| (?:in|within|under|if|on|and|&|then|jackpot|consolation|after|otherwise)(?!\w))"
)
OPENS_A_PRIZE = _phrase(
    r"\)?(?:[ (,–—-]*(?:jackpot|snowball(?=.*in \d))\)?(?=[ :].*[0-9]))?(?: and(?= \W\d)"
    rf"| or(?= \W\d+ \w)| *:|(?:{DIVIDER.pattern})+(?:prize *[:–—-])?|{_VERB}|\. | *[/(])? *"
)
CLOSES_A_PRIZE = _phrase(rf"(?:[ ,;:/|(=.…&–—-]|\b(?:and|then|for|on|continue to|{_PLACE})\b)+$")
SECOND_SUM = _phrase(rf" *(?:[,;] |[/(]|\. | - | or ) *(?:{_JACKPOT}[ :]+)?(?=[£$€][0-9.,]+$)")

# No raffle table has these on it, so they name a pattern even where a prize might stand.
NEVER_A_PRIZE = _phrase(
    r"\b(?:lines?|corners|full ?(?:house|card)|cover ?all|black ?out|hard ?way|house(?! \w))\b"
    r"|^(?:letter |crazy )?[b-z]$|^(?:double|triple) bingo$"
)
RULE = _phrase(
    r"\b(?:diagonal(?:s|ly)?|horizontal(?:ly)?|vertical(?:ly)?|free (?:space|square|cent(?:re|er))"
    r"|hard ?way|any ?(?:way|where|direction|corner|position|angle)|wild (?:number|ball|card)s?"
    r"|(?:top|bottom|middle|cent(?:re|er))[ -](?:row|line|left|right)|(?:odd|even) numbers"
    r"|(?:no|not|or|and|including|excluding) (?:the |four |4 )?corners|corners? counts?"
    rf"|(?:{_NUMBER}|\w+ty)[ -]?(?:{_CALLS}|call|or less|or fewer)|(?!75|90)\d\d[ -]?balls?(?! of)"
    rf"|(?:in|within|inside|by|before|call|ball|{_JACKPOT})\W+[2-8][0-9](?![0-9.,/])|if won"
    rf"|must (?:be|have|include|use)|same (?:{_PAPER}|numbers|calls)|cont(?:inu\w+|'?d)?"
    r"|carr\w+ (?:on|over)|(?:not|no|don.t) (?:be )?clear\w*|(?:second|2nd) (?:full )?house"
    rf"|piggy ?back|(?:is|are) wild|stays? up|(?:keep|no new) (?:\w+ )?(?:{_PAPER}|numbers))(?!\w)"
)
RULE_FOR_A_PRIZE = _phrase(
    rf"{RULE.pattern}|^(?:across|down|up and down|and|or|in|&)(?: |$)|\bonly{_ENDS}"
    r"|\b(?:if|unless|when|otherwise)\b|(?:^|[,;(] *)(?:no|not|without|except) (?!prize|[0-9])"
    rf"|(?<=[ (])(?<![£$€] )(?<!usd |gbp |eur |aud )[2-8][0-9](?: max\w*)?{_ENDS}|within \w+ty"
    r'|^[^,;]*\w (?:full house|cover ?all|two lines|line:|house:)|^(?:ditto|as above|same|")$'
)
PRICE = _phrase(
    r"\b(?:book|ticket|card|strip|pack|fl[yi]er|entr|admission|door|raffle|tea|refresh|dabber|a go"
    r"|member|adult|child|rais|proceeds|bingo|night|in (?:cash )?prizes|per person|bar|food|chips)"
)
OF_THE_PLAY = _phrase(
    r"\b(?:calls?|called|numbers?|ball|(?:last|next|previous) game|winners?|shouts?|claims?"
    r"|same|keep|stays?|wild|odds|evens|until|per|every|week(?:ly)?|extra|doubled|rolls?)\b"
)
ADDS_TO_A_PRIZE = _phrase(
    r"\b(?:extra|bonus|added|on top|as well|too|also|or|doubled?)\b|^\+|^plus"
)
# Beside a sum, the first say that it is money or who gave it, and the second that it is a gift.
STILL_A_SUM = _phrase(
    r"\b(?:(?:kindly )?(?:(?:donated|sponsored|given) by|courtesy of|thanks to) [^0-9£$€()]+"
    rf"|each(?: winner)?|per winner|apiece|for|worth|value|{money.STILL_MONEY.replace(' ', '|')})\b"
)
GOODS = _phrase(
    r"\b(?:voucher|token|certificate|gift|coupon|credit|note|hamper|tray|basket|box|bottle|bag|tin"
    r"|pack|set|meal|wine|chocolate|(?:gas|store|grocery|fuel|scratch) ?card|worth|value)e?s?\b"
    r"|[0-9p] (?:of|and|plus|[&+]|or an?) \D|\w (?:and|plus|[&+]) [£$€]"
)
