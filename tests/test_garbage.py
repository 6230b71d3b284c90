import gc

from explorer.garbage import without_collection


def test_collection_resumes_after_pauses_that_overlap_as_on_two_threads():
    before, first, second = gc.get_threshold(), without_collection(), without_collection()
    first.__enter__()
    second.__enter__()
    assert gc.get_threshold()[0] == 0
    first.__exit__(None, None, None)
    second.__exit__(None, None, None)
    assert gc.get_threshold() == before
