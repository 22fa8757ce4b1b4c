"""The quick ways to a kernel and to held-out scores, against the plain ones."""

import numpy as np
import pytest

from tests.library.analyses.samples import invented_author
from wordprint.corpus.corpus import Corpus
from wordprint.features import kernels
from wordprint.features.cells import Pieces
from wordprint.features.rows import Rows
from wordprint.features.vectorizer import views_for
from wordprint.features.vectors import Vectors
from wordprint.methods.ridge import Ridge


@pytest.fixture(scope="module")
def fitted():
    known = Corpus.of([invented_author(style, 3, 2700) for style in range(4)])
    rows, views = Rows(*known.pieces, known.work_authors), views_for(known, False, True)
    return rows, views, [Vectors.of(view, rows) for view in views]


@pytest.mark.parametrize("band_rows", [5, 1000])
def test_a_kernel_in_bands_is_the_rows_inner_products(fitted, monkeypatch, band_rows):
    monkeypatch.setattr(kernels, "BAND_ROWS", band_rows)
    rows, views, vectors = fitted
    table = np.hstack([part for own in vectors for part in (own.dense, own.rare.toarray())]).astype(float)
    assert kernels.kernel_of(vectors) == pytest.approx(table @ table.T, abs=1e-4)
    as_new = kernels.kernel_with(Pieces.of(rows.pieces, 10_000), views, vectors)
    assert as_new == pytest.approx(table @ table.T, abs=1e-4)


def test_a_known_row_scores_as_a_new_passage_does_without_its_work(fitted):
    rows, _, vectors = fitted
    ridge = Ridge(kernel := kernels.kernel_of(vectors), rows)
    system, expected = np.linalg.inv(ridge.inverse), np.empty_like(ridge.targets)
    for work in np.unique(rows.works):
        own, rest = rows.works == work, rows.works != work
        expected[own] = system[own][:, rest] @ np.linalg.solve(system[rest][:, rest], ridge.targets[rest])
    out_of_fold = ridge.out_of_fold(rows.works)
    assert out_of_fold == pytest.approx(expected, abs=1e-4)
    left_out = rows.works[:, None] == rows.works
    assert ridge.scores_without(kernel.astype(float), left_out, out_of_fold) == pytest.approx(expected, abs=1e-4)
