"""The JSON request and reply that `whichone recommend` and `/api/recommend` share."""

import json
import logging
from http import HTTPStatus
from typing import BinaryIO, NoReturn

from engine.adviser import Adviser
from engine.api import BadRequest, recommend
from engine.catalog.text.shop_text import NotIndexed

LARGEST_REQUEST = 1024 * 1024
TOO_LARGE = "The request is larger than 1 MiB."
CLOSED = "The catalog waits for its owner."
FAILED = "Whichone failed; its log says why."

log = logging.getLogger(__name__)


def answer(adviser: Adviser, request: bytes) -> tuple[HTTPStatus, str]:
    try:
        parsed = json.loads(request, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        return HTTPStatus.BAD_REQUEST, error_reply(f"The request is not valid JSON: {error}")
    try:
        return HTTPStatus.OK, json.dumps(recommend(adviser, parsed), allow_nan=False)
    except BadRequest as error:
        return HTTPStatus.BAD_REQUEST, error_reply(str(error))
    except NotIndexed:  # The caller waits for the index, and asks again.
        raise
    except Exception:
        log.exception("A request for advice failed.")
        return HTTPStatus.INTERNAL_SERVER_ERROR, error_reply(FAILED)


def answer_lines(adviser: Adviser, requests: BinaryIO, replies: BinaryIO) -> None:
    """Writes exactly one reply for each line, so that a caller can pair them."""
    while line := requests.readline(LARGEST_REQUEST + 1):
        if len(line.removesuffix(b"\n")) <= LARGEST_REQUEST:
            _, reply = answer(adviser, line)
        else:
            reply = error_reply(TOO_LARGE)
            while line and not line.endswith(b"\n"):
                line = requests.readline(LARGEST_REQUEST)
        replies.write(reply.encode() + b"\n")
        replies.flush()


def error_reply(reason: str) -> str:
    return json.dumps({"error": reason})


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")
