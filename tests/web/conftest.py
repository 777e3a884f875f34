from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.network import Served
from tests.support.phone import PHONE, Phone, chromium

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, so it must not outlive the module and meet other tests."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(tmp_path, stack):
    """Serves a prepared position, for people only unless `players` are given."""

    def serve(*hands, rules=None, arguments=(), players=(), **start):
        record = {
            "rules": rules or {},
            "players": players or [{}] * len(hands),
            "start": {"hands": hands, "discard": "R5"} | start,
        }
        return stack.enter_context(Served.with_record(tmp_path, record, *arguments))

    return serve


@pytest.fixture
def new_phone(browser, stack):

    def new_phone(size=PHONE, reduced_motion="reduce", **options):
        """Drawing animations without a GPU is slow, so a test has to ask for them."""
        return stack.enter_context(Phone(browser, size, reduced_motion=reduced_motion, **options))

    return new_phone
