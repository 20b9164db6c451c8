"""How well the chat follows the language that a shopper writes in.

    python benchmarks/languages.py MESSAGES.jsonl

Each line has a `text` and its `language`. The shop is the demo.
"""

import asyncio
import json
import sys
from collections import Counter
from pathlib import Path

from bot.shop.candidate import load_candidate
from bot.shop.shop import Shop
from bot.shop.source import Source
from engine.language.understand.written import language_written


def main() -> None:
    source = Source.named(None)
    adviser = Shop(source, load_candidate(asyncio.run(source.fetch()))).adviser
    offered, outcomes = adviser.locales.languages, Counter[tuple[str, str]]()
    for message in map(json.loads, Path(sys.argv[1]).read_text("utf-8").splitlines()):
        own = message["language"]
        for spoken in offered:
            found = language_written(adviser.reader, message["text"], spoken)
            case = (
                "in its own" if own == spoken else "in another" if own in offered else "not offered"
            )
            outcomes[
                case, "stayed" if found == spoken else "followed" if found == own else "strayed"
            ] += 1
    for (case, outcome), count in sorted(outcomes.items()):
        total = sum(n for (other, _), n in outcomes.items() if other == case)
        print(f"{case:<12} {outcome:<9} {count:>6} of {total} ({count / total:.1%})")


if __name__ == "__main__":
    main()
