"""English function words, with their early modern forms."""

# These follow who speaks and who is spoken of, so the WAN paper leaves them out.
_PERSONAL = """
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers
    herself thou thee thy thine thyself ye i'm i'll i've i'd we're we'll we've you're you'll you've you'd he's she's
    he'll she'll he'd she'd
"""
_OTHER_PRONOUNS = """
    it its itself they them their theirs themselves em one oneself who whom whose which what whoever whatever
    whichever whoso whosoever whatsoever anybody anyone anything everybody everyone everything nobody none nothing
    somebody someone something aught naught nought it's that's there's what's they're tis twas twere twill is't
"""
_DETERMINERS = """
    the a an this that these those all another any both each either enough every few fewer least less little many more
    most much neither no other others own same several some such yon yonder th
"""
_PREPOSITIONS = """
    about above across after against along amid amidst among amongst around as at before behind below beneath beside
    besides between betwixt beyond by despite down during ere except for from gainst in inside into like near o'er of
    off on onto out outside over past per round since than through throughout till to toward towards twixt under
    underneath until unto up upon via with withal within without
"""
_CONJUNCTIONS = """
    albeit although and because but howbeit however if lest nor once or so though unless when whence whenever where
    whereas whereat whereby wherefore wherein whereof whereon whereupon wherever wherewith whether while whiles whilst
    whither why how yet
"""
_AUXILIARIES = """
    am are art be been being is was wast were wert can cannot canst could couldst dare did didst do does doing done dost
    doth had hadst has hast hath have having may mayst might must need ought shall shalt should shouldst will wilt
    would wouldst ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't shan't shouldn't wasn't
    weren't won't wouldn't
"""
_ADVERBS = """
    again almost already also always anon away ay e'en e'er else even ever hence here hereafter hereby herein hither
    indeed instead just moreover nay ne'er never nevertheless not now oft often only otherwise perchance perhaps quite
    rather soon still then thence there thereby therefore therein thereof thither thus together too very well yea yes
"""

PERSONAL_PRONOUNS = tuple(_PERSONAL.split())
ENGLISH = tuple(
    (_PERSONAL + _OTHER_PRONOUNS + _DETERMINERS + _PREPOSITIONS + _CONJUNCTIONS + _AUXILIARIES + _ADVERBS).split()
)
