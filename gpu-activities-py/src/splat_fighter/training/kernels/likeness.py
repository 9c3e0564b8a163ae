"""The loss between a picture and its photo, with its gradient: a soft L1 and SSIM (Wang et al.).

It is a sum over pixels and colours. Beyond the picture's edges, both count as black.
"""

import numpy as np
from numpy.typing import NDArray

from .compiling import inlined, kernel
from .lanes import Lanes, claim, load, spread, sqrt, store, where
from .layout import LANE, ROW, Floats, Lens, Longs
from .totals import add, add_product, no_total, sum_each

SSIM_SHARE = 0.2
SOFTNESS = 0.02
"""Differences below about this much are squared, so that noise does not jolt the splats."""
MEANS_FLOOR = 0.01**2
VARIANCES_FLOOR = 0.03**2
RADIUS = 3
_BELL = np.exp(-0.5 * (np.arange(-RADIUS, RADIUS + 1) / 1.5) ** 2)
WINDOW = (_BELL / _BELL.sum()).astype(np.float32)
_TAPS = len(WINDOW)

BAND = 48
"""Rows of one colour in one thread's piece of work."""

# Planes of the scratch array. Each has the band's rows with two radii above and below, and a
# margin of one vector, which stays zero, to the left and right.
_DRAWN, _PHOTO, _BY_MEAN, _BY_SQUARES, _BY_PRODUCT, _LINES = range(6)
SCRATCH_PLANES = 6
SCRATCH_ROWS = BAND + 4 * RADIUS

# Columns of a band's totals.
LOSS, GAIN_GRADIENT = range(2)


@inlined
def _blurred_line(scratch: Floats, line: int, column: int) -> Lanes:
    total = spread(0.0)
    for tap in range(_TAPS):
        total += WINDOW[tap] * load(scratch, _LINES, line, ROW + column - RADIUS + tap)
    return total


@inlined
def _blur_moments_down(scratch: Floats, row: int, width: int) -> None:
    for column in range(ROW, ROW + width, ROW):
        mean_x = mean_y = squares = product = spread(0.0)
        for tap in range(_TAPS):
            x = load(scratch, _DRAWN, row - RADIUS + tap, column)
            y = load(scratch, _PHOTO, row - RADIUS + tap, column)
            weighted_x, weighted_y = WINDOW[tap] * x, WINDOW[tap] * y
            mean_x += weighted_x
            mean_y += weighted_y
            squares += weighted_x * x + weighted_y * y
            product += weighted_x * y
        store(mean_x, scratch, _LINES, 0, column)
        store(mean_y, scratch, _LINES, 1, column)
        store(squares, scratch, _LINES, 2, column)
        store(product, scratch, _LINES, 3, column)


@inlined
def _blur_partials_down(scratch: Floats, row: int, width: int) -> None:
    for line in range(3):
        for column in range(ROW, ROW + width, ROW):
            total = spread(0.0)
            for tap in range(_TAPS):
                total += WINDOW[tap] * load(scratch, _BY_MEAN + line, row - RADIUS + tap, column)
            store(total, scratch, _LINES, line, column)


@inlined
def _dissimilarity(scratch: Floats, row: int, width: int, filled: int) -> Lanes:
    """Sums 1 - SSIM over a row's first `filled` pixels, and stores SSIM's partial derivatives."""
    _blur_moments_down(scratch, row, width)
    total = spread(0.0)
    for column in range(0, width, ROW):
        mean_x, mean_y = _blurred_line(scratch, 0, column), _blurred_line(scratch, 1, column)
        mean_product, mean_squares = mean_x * mean_y, mean_x * mean_x + mean_y * mean_y
        brightness = 2.0 * mean_product + MEANS_FLOOR
        structure = 2.0 * (_blurred_line(scratch, 3, column) - mean_product) + VARIANCES_FLOOR
        means = mean_squares + MEANS_FLOOR
        variances = _blurred_line(scratch, 2, column) - mean_squares + VARIANCES_FLOOR
        inside = load(LANE, 0) < filled - column
        inverse = where(inside, 1.0 / (means * variances), 0.0)
        ssim = brightness * structure * inverse
        by_mean = mean_y * (structure - brightness) + mean_x * ssim * (means - variances)
        store(2.0 * by_mean * inverse, scratch, _BY_MEAN, row, ROW + column)
        store(-ssim * means * inverse, scratch, _BY_SQUARES, row, ROW + column)
        store(2.0 * brightness * inverse, scratch, _BY_PRODUCT, row, ROW + column)
        total += where(inside, 1.0 - ssim, 0.0)
    return total


@kernel
def compare_bands(
    queue: Longs,
    picture: Floats,
    photo: NDArray[np.uint8],
    gains: Floats,
    lens: Lens,
    gradient: Floats,
    totals: Floats,
    scratch: Floats,
) -> None:
    """Compares `gains * picture` with `photo`, whose planes are as wide as the picture's.

    Fills the colour planes of `gradient`, and `totals` (bands, 3, ROW).
    """
    width = picture.shape[2]
    while True:
        piece = claim(queue)
        if piece >= 3 * len(totals):
            return
        band, colour = piece // 3, piece % 3
        rows = min(BAND, lens.height - band * BAND)
        top = band * BAND - 2 * RADIUS
        gain = spread(gains[colour])
        for row in range(rows + 4 * RADIUS):
            filled = lens.width if 0 <= top + row < lens.height else 0
            source = min(max(top + row, 0), lens.height - 1)
            for column in range(0, width, ROW):
                inside = load(LANE, 0) < filled - column
                x = gain * load(picture, colour, source, column)
                y = load(photo, colour, source, column) * (1 / 255)
                store(where(inside, x, 0.0), scratch, _DRAWN, row, ROW + column)
                store(where(inside, y, 0.0), scratch, _PHOTO, row, ROW + column)

        loss = by_log_gain = no_total()
        for row in range(RADIUS, rows + 3 * RADIUS):
            filled = lens.width if 0 <= top + row < lens.height else 0
            dissimilarity = _dissimilarity(scratch, row, width, filled)
            if 2 * RADIUS <= row < rows + 2 * RADIUS:
                loss = add(loss, SSIM_SHARE * dissimilarity)

        for row in range(2 * RADIUS, rows + 2 * RADIUS):
            _blur_partials_down(scratch, row, width)
            for column in range(0, width, ROW):
                x = load(scratch, _DRAWN, row, ROW + column)
                y = load(scratch, _PHOTO, row, ROW + column)
                by_ssim = (
                    _blurred_line(scratch, 0, column)
                    + 2.0 * x * _blurred_line(scratch, 1, column)
                    + y * _blurred_line(scratch, 2, column)
                )
                difference = sqrt((x - y) * (x - y) + SOFTNESS * SOFTNESS)
                pull = (1 - SSIM_SHARE) * (x - y) / difference - SSIM_SHARE * by_ssim
                pull = where(load(LANE, 0) < lens.width - column, pull, 0.0)
                store(gain * pull, gradient, colour, top + row, column)
                loss = add(loss, (1 - SSIM_SHARE) * (difference - SOFTNESS))
                by_log_gain = add_product(by_log_gain, pull, x)
        store(sum_each((loss, by_log_gain)), totals, band, colour)
