import pytest

from engine.evaluation.exact import SHORTLISTS
from engine.evaluation.figures import exact_figures
from engine.evaluation.outcome import Outcome
from engine.evaluation.strategies import OURS
from engine.evaluation.trials import Trial


def trial(ours, other, found=True):
    def outcomes(length):
        outcome = Outcome(("a",) * length, length, found, found, nothing=False, proven=True)
        return dict.fromkeys(SHORTLISTS, outcome)

    return Trial(exact={OURS: outcomes(ours), "other": outcomes(other)})


def test_intervals_are_students_and_differences_are_paired():
    trials = [trial(2, 3)] * 5 + [trial(4, 5)] * 4 + [trial(4, 5, found=False)]
    other = exact_figures(trials)["other"]["1"]
    # The standard error is a third, and t is 2.262 for nine degrees of freedom.
    assert other["questions"] == pytest.approx({"mean": 4, "margin": 2.262 / 3}, abs=0.003)
    assert other["more_than_ours"] == {"mean": 1, "margin": 0}
    assert (other["shoppers_by_questions"], other["found"]) == ([0, 0, 0, 5, 0, 5], 0.9)


def test_a_handful_of_shoppers_gets_no_interval():
    assert exact_figures([trial(7, 7)] * 2)[OURS]["1"]["questions"] == {"mean": 7, "margin": None}
