"""Taking a seat on the page, and keeping it."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.network import Script, Served
from tests.support.phone import SLEEPY_STREAMS


def test_a_typed_code_a_name_as_text_another_language_and_a_lost_seat(tmp_path, stack, new_phone):
    table = stack.enter_context(Served(tmp_path, "--seed", 3))
    phone = new_phone().open(table.link.address)
    page = phone.page
    page.fill("#name", "<b>$&</b>")
    page.fill("#code", "QQQQQQ")
    phone.tap("#sit")
    expect(page.locator("#join-problem")).to_have_text("That is not this table's code.")
    page.fill("#code", " ".join(table.link.code.lower()))
    phone.join("<b>$&</b>")
    expect(page.locator(".mine .name")).to_have_text("<b>$&</b>")
    expect(page.locator("#lobby-notes")).to_have_text("The host chose this deal")
    phone.tap("#lobby [lang=fa]")
    expect(page.locator("#lobby-notes")).to_contain_text("میزبان")
    assert page.get_attribute("html", "dir") == "rtl"

    (token,) = page.evaluate(
        "Object.keys(localStorage).filter(key => key.includes('token')).map(key => localStorage[key])"
    )
    assert token not in page.url
    Script(table.link, token).post("leave")
    phone.wait_for("join")
    expect(page.locator("#join-problem")).not_to_be_empty()
    assert page.input_value("#name") == "<b>$&</b>"


def test_the_seat_outlasts_a_reload_another_tab_and_a_restart_of_the_host(tmp_path, stack, serve, new_phone):
    table = serve("R1 R2 G1", "B3 B4")
    phone = new_phone().open(table.url).join("Ada")
    Script(table.link).join("Bo")
    phone.page.reload()
    phone.wait_for("playing")

    other_tab = phone.context.new_page()
    other_tab.goto(phone.page.url)
    expect(other_tab.locator(".held")).to_have_count(3)
    expect(phone.page.locator("#banner")).to_contain_text("another tab")
    phone.tap("#banner button")
    expect(other_tab.locator("#banner")).to_contain_text("another tab")
    other_tab.close()

    table.kill()
    expect(phone.page.locator("#banner")).to_have_text("Reconnecting…")
    stack.enter_context(Served(tmp_path, *table.matches.glob("*.json")))
    expect(phone.page.locator("#banner")).to_be_empty()
    assert phone.act()
    expect(phone.page.locator(".held")).to_have_count(2)


def test_a_bot_stands_in_until_the_person_is_back(serve, new_phone):
    table = serve("R1 R2 G1", "B3 B4 B6", arguments=["--turn-timer", 1])
    phone = new_phone().open(table.url).join("Ada")
    bo = Script(table.link).join("Bo")
    expect(phone.page.locator("#banner")).to_contain_text("A bot is playing for you.")
    # The timer runs only while somebody else waits.
    bo.post("leave")
    with phone.page.expect_response("**/api/back"):
        phone.page.get_by_role("button", name="I'm back").tap()
    expect(phone.page.locator("#banner")).to_be_empty()


def test_a_watcher_under_a_proxy_s_path_sees_every_seat_and_a_reaction(serve, new_phone):
    table = serve("R1 R2 G1", "B3 B4")
    ada, _ = Script(table.link).join("Ada"), Script(table.link).join("Bo")
    watcher = new_phone(locale="th")
    paths = []

    def proxy(route):
        paths.append(urlsplit(route.request.url).path)
        route.continue_(url=route.request.url.replace("/uno/", "/", 1))

    watcher.page.route("**/*", proxy)
    watcher.open(f"{table.link.address}uno/#{table.link.code}").join("", watch=True)
    assert (watcher.hand, watcher.scores, watcher.act()) == ([], [0, 0], False)
    ada.post("react", reaction="laugh")
    expect(watcher.page.locator("#announcements")).to_contain_text("ฮ่า")
    assert all(path.startswith("/uno/") for path in paths)


def test_a_dead_stream_is_replaced_on_waking_and_after_silence(serve, new_phone):
    table = serve("R1 R2 G1", "RS RS R3 R4 B4", turn=1)
    phone = new_phone()
    phone.page.add_init_script(SLEEPY_STREAMS)
    phone.page.clock.install()
    phone.open(table.url).join("Ada")
    bo = Script(table.link).join("Bo")
    phone.wait_for("playing")

    def miss(move):
        with phone.page.expect_console_message(lambda message: message.text == "The stream has died."):
            phone.page.evaluate("window.asleep = true")
            assert bo.move(move, bo.listen()["step"])[0] == 200
        phone.page.evaluate("window.asleep = false")

    # With the page's clock stopped, only the waking can open a stream.
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    miss("1 play RS")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.page.locator("#seats .count")).to_have_text("4")
    miss("1 play R3")
    phone.page.clock.run_for(5500)
    expect(phone.page.locator("#seats .count")).to_have_text("3")
