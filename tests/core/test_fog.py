from airwar.core.fog import Picture


def test_contacts_are_numbered_as_first_seen_and_keep_only_their_latest_report():
    picture = Picture()
    for subject, report in [("raid 9", "at sea"), ("raid 2", "forming"), ("raid 9", "inland")]:
        picture.report(subject, report)
    assert (picture.number("raid 9"), picture.number("raid 2")) == (1, 2)
    assert picture.reports() == ("inland", "forming")


def test_asking_after_the_unseen_leaves_no_gap_in_the_numbers():
    picture = Picture()
    assert picture.latest("unseen") is None
    picture.forget("unseen")
    assert picture.number("seen") == 1


def test_a_lost_contact_is_a_stranger_when_seen_again():
    picture = Picture()
    picture.report("raid", "at sea")
    picture.forget("raid")
    assert (picture.reports(), picture.latest("raid")) == ((), None)
    assert picture.number("raid") == 2
