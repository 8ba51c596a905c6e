"""A journal of two days and two raids, written out so that the map's tests know every answer."""

from airwar.core.journal import FILE_NAME, encode

KENLEY = {"lat": 51.3, "lon": -0.1}
WISSANT = {"lat": 50.9, "lon": 1.7}
ASHFORD = {"lat": 51.1, "lon": 0.8}
RYE = {"lat": 50.97, "lon": 0.78}
SEA = {"lat": 50.9, "lon": 1.2}


def header(field="Kenley", title="A small war", **more):
    scenario = {
        "name": "small-war",
        "title": title,
        "airfields": {
            field: KENLEY | {"side": "raf", "role": "sector", "group": "11"},
            "Wissant": WISSANT | {"side": "luftwaffe", "role": "bomber", "group": "2"},
        },
        "places": {
            "Derby works": {"lat": 52.9, "lon": -1.5, "kind": "works"},
            "Uxbridge": {"lat": 51.54, "lon": -0.47, "kind": "headquarters"},
        },
        "production": {"works": {"Rolls-Royce": {"place": "Derby works", "makes": "engines"}}},
        "radar": {
            "range_scale": 0.5,
            "kinds": {"CH": {"range_miles_by_height_ft": {"1000.0": 25, "15000.0": 90}}},
            "stations": {"Rye": RYE | {"kind": "CH"}},
        },
    }
    run = {"format": 1, "game": "air", "model": "another", "seed": 1}
    return {"t": 0, "kind": "header", **run, "scenario": scenario | more}


def events(squadron="64 Squadron", field="Kenley", raid="first"):
    def event(t, kind, **fields):
        return {"t": t, "kind": kind, **fields}

    def leg(t, place, height, fuel):
        return [t, place["lat"], place["lon"], height, fuel]

    def order(t, name, date, target):
        plan = {"attack": "level", "feint": False, "height_ft": 15000, "bombers": 30, "fighters": 0}
        start = {"rendezvous": "Wissant", "departs": t, "speed_mph": 180}
        return event(t, "raid", raid=name, date=date, time="10:00", target=target, **plan, **start)

    def loss(t, who, cause, place, over, **more):
        fate = {"cause": cause, "crew": "killed", "on_ground": False, "over": over}
        return event(t, "loss", **who | fate | place | more)

    def plot(t, strength, place, source):
        course = {"height_ft": 13000, "heading_deg": 290, "speed_mph": 180}
        report = {"source": source, "seen": t - 4, "group": "11", "strength": strength}
        return event(t, "plot", raid=raid, plot=7, **report, **course, **place)

    german = {"flight": 1, "raid": raid, "side": "luftwaffe", "unit": "I/KG 2", "type": "Do 17"}
    british = {"flight": 2, "raid": raid, "side": "raf", "unit": squadron, "type": "Spitfire"}
    unseen = german | {"flight": 3, "raid": "second"}
    parked = {"flight": None, "crew": None, "on_ground": True}
    ashford, sea = ASHFORD | {"place": "near Ashford"}, SEA | {"place": "off Dover"}
    kenley = KENLEY | {"place": f"at {field}"}
    enemy = {"enemy_flight": 1, "enemy_unit": "I/KG 2", "enemy_type": "Do 17", "against": "bombers"}
    odds = {"raf": 12, "luftwaffe": 30, "height": None, "surprise": None}
    load = {"attack": "level", "aircraft": 28, "tonnes": 28, "tonnes_on_target": 9, "damage": 0.4}
    out = [leg(600, WISSANT, 0, 200), leg(620, ASHFORD, 15000, 180), leg(640, KENLEY, 15000, 160)]
    back = [leg(640, KENLEY, 15000, 160), leg(680, WISSANT, 0, 120)]
    up = [leg(610, KENLEY, 0, 90), leg(630, WISSANT, 20000, 70)]
    down = [leg(620, ASHFORD, 10000, 80), leg(650, KENLEY, 0, 50)]
    low = [leg(2040, WISSANT, 0, 200), leg(2050, SEA, 100, 190), leg(2060, WISSANT, 0, 180)]
    units = [
        [squadron, "raf", "Spitfire", field, 18, 15, 20, True],
        ["I/KG 2", "luftwaffe", "Do 17", "Wissant", 36, 31, 33, True],
    ]
    return [
        event(0, "begin", start="1940-08-13", days=2, raf="dowding", luftwaffe="plan", types={}),
        event(0, "guns_placed", week=1, sites={field: [8, 4]}),
        event(0, "day", date="1940-08-13", week=1, weather="fine", dawn=330, dusk=1260, planned_sorties=None),
        event(540, "units", units=units),
        order(600, raid, "1940-08-13", field),
        event(600, "takeoff", **german, aircraft=30, duty="bombers", field="Wissant", night=False),
        event(600, "move", flight=1, phase="raid", aircraft=30, path=out),
        plot(608, 33, sea, "Rye"),
        event(610, "takeoff", **british, aircraft=12, duty="intercept", field=field, night=False),
        event(610, "move", flight=2, phase="intercept", aircraft=12, path=up),
        event(620, "fight", raid=raid, flight=2, unit=squadron, **enemy, **odds, **ashford),
        loss(620, german, "fighter", ashford, "britain"),
        loss(620, british, "return_fire", ashford, "britain"),
        event(620, "damaged", **german, cause="fighter", aircraft=1),
        event(620, "move", flight=2, phase="home", aircraft=11, path=down),
        plot(626, 27, ashford, "Observer Corps"),
        event(640, "guns", raid=raid, site=field, heavy=8, light=0, hits=0, **kenley),
        event(640, "bombs", raid=raid, site=field, **load, **kenley),
        loss(640, british, "bombing", kenley, "britain", **parked),
        event(640, "site", raid=raid, site="Rye", state="out"),
        event(640, "move", flight=1, phase="home", aircraft=28, path=back),
        event(650, "land", **british, field=field, aircraft=11, fuel=50, queued_min=0),
        event(660, "plot_ended", raid=raid, plot=7),
        loss(670, german, "fuel", sea, "sea"),
        event(680, "land", **german, field="Wissant", aircraft=27, fuel=120, queued_min=0),
        event(680, "raid_over", raid=raid, outcome="bombed", claims=5),
        event(
            1440, "day", date="1940-08-14", week=1, weather="poor", dawn=1770, dusk=2700, planned_sorties=None
        ),
        order(2040, "second", "1940-08-14", "Derby works"),
        event(2040, "takeoff", **unseen, aircraft=30, duty="bombers", field="Wissant", night=False),
        event(2040, "move", flight=3, phase="raid", aircraft=30, path=low),
        event(2045, "unreported", raid="second", source="Rye", reason="it is out of action"),
        event(2060, "land", **unseen, field="Wissant", aircraft=30, fuel=180, queued_min=0),
        event(2060, "raid_over", raid="second", outcome="turned_back", claims=0),
        event(2100, "site", raid=None, site="Rye", state="working"),
        event(2100, "site", raid=None, site=field, state="repaired"),
    ]


def write(folder, head=None, happenings=None):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / FILE_NAME).write_bytes(encode(head or header(), happenings or events())[0])
    return folder
