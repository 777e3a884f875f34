"""Playing on the page, through taps."""


def test_two_phones_play_a_match_and_start_a_rematch(serve, new_phone):
    table = serve("W R1", "R3 G4 G5 GS GR GD", rules={"target": 50}, draw="B1 B2 B3 B4")
    ada = new_phone().open(table.url).join("Ada")
    assert ada.stage == "lobby"
    assert not ada.page.evaluate("isSecureContext")
    bo = new_phone(locale="fa-IR").open(table.url).join("Bo")
    for _ in range(400):
        if ada.stage == bo.stage == "match_over":
            break
        if not (ada.act() or bo.act()):
            ada.page.wait_for_timeout(50)
    assert ada.sent == ["0 uno", "0 play R1", "0 play W"]
    assert ada.scores == bo.scores == [69, 0]
    assert ada.act(rematch=True) and bo.act(rematch=True)
    ada.wait_for("playing")
    assert len(ada.hand) >= 7 and ada.scores == [0, 0]
