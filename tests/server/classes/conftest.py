import pytest

from tests.support.api import sign_up
from tests.support.classes import make_class, sign_pupil_in


@pytest.fixture
def teacher(connect):
    return sign_up(connect(), "Teacher")


@pytest.fixture
def the_class(teacher):
    return make_class(teacher)


@pytest.fixture
def amy(connect, the_class):
    return sign_pupil_in(connect(), the_class, "Amy")


@pytest.fixture
def ben(connect, the_class):
    return sign_pupil_in(connect(), the_class, "Ben")
