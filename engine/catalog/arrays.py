"""Names for the arrays that the engine passes around."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Scalar = TypeVar("Scalar", bound=np.generic)

Bits = NDArray[np.unsignedinteger[Any]]
Indices = NDArray[np.signedinteger[Any]]
Levels = NDArray[np.float32]
Mask = NDArray[np.bool_]
Scores = NDArray[np.float64]
