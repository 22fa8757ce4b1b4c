from benchmarks import faults


def test_every_job_ends_once_with_its_usual_result_whatever_is_killed():
    outcome = faults.run(job_count=60, kill_count=len(faults.KILLS), seed=0)
    assert set(outcome.kills) == set(faults.KILLS)
    assert outcome.faults == []
