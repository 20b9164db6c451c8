"""The one form of a doubt about a price or about what is for sale."""

from engine.ingest.doubts import Answer, Doubt, InDoubt, Stake

LONGEST_EXAMPLE = 40


def in_doubt(topic: str, column: str, example: str, *answers: Answer, detail: str = "") -> InDoubt:
    doubt = Doubt(
        topic=topic,
        stake=Stake.SALE,
        column=column,
        example=example[:LONGEST_EXAMPLE],
        detail=detail,
        answers=answers,
    )
    return InDoubt(doubt)
