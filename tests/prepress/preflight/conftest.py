import pytest
from sample_pdfs import Sample


@pytest.fixture
def sample(tmp_path):
    return Sample(tmp_path)
