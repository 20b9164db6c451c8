"""Names for the arrays that the engine passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.bool_]
Scores = NDArray[np.float64]
