"""The rows that the `bench_*` programs measure."""

import json
from collections.abc import Iterator

from rows import ROOT, Plan, Row, google_benchmarks, output_of


def mouse(plan: Plan) -> Iterator[Row]:
    results = google_benchmarks(plan.programs / "bench_input")
    slow, fast = (results[f"mouse/{hertz}"]["cpu_time"] for hertz in (125, 8000))
    yield Row("Reading an 8,000 Hz mouse", f"{fast:.0f} µs a frame", f"At 125 Hz: {slow:.1f} µs", "1 ms more", fast - slow < 1000)


def simulation(plan: Plan) -> Iterator[Row]:
    results = google_benchmarks(plan.programs / "bench_sim")
    hoops, bullet = results["hoops_match"], results["bullet_bodies"]
    ratio, allocations = hoops["ticks"] / bullet["ticks"], hoops["allocations_in_ticks"]
    yield Row("A 3v3 match with bots, no window", f"{round(hoops['ticks'], -3):,.0f} ticks a second; {allocations:.0f} allocations",
              f"{ratio:.1f}× Bullet's {round(bullet['ticks'], -3):,.0f}", "5×; none in a tick", ratio >= 5 and allocations == 0)
    round_s = max(one["cpu_time"] for one in google_benchmarks(plan.programs / "bench_league").values()) / 1000
    yield Row("A league's round, of the longest matches", f"{round_s:.2f} s", "", "2 s", round_s < 2)


def replays(plan: Plan) -> Iterator[Row]:
    results = google_benchmarks(plan.programs / "bench_replay")
    match, record = results["whole_match"], results["record_to_file_and_memory"]
    yield Row("The replay of a 5-minute match", f"{match['bytes'] / 1e6:.2f} MB; {match['bytes_a_tick']:.0f} bytes a tick",
              "Rocket League's median, as published: 1.5 MB", "1.5 MB", match["bytes"] <= 1.5e6)
    yield Row("Recording, on the game's thread", f"{record['cpu_time']:.1f} µs a tick, or {record['real_time']:.1f} by the clock",
              "", "10 µs", record["real_time"] < 10)
    slowest_ms = results["seek_between_chunks"]["slowest_place_ms"]
    yield Row("The slowest seek", f"{slowest_ms:.1f} ms", "", "5 ms", slowest_ms < 5)
    short, long = results["open_and_seek/minutes:5"], results["open_and_seek/minutes:50"]
    yield Row("Opening and seeking in 50 minutes", f"{long['cpu_time']:.1f} ms; {long['heap_bytes'] / 1e6:.2f} MB",
              f"In 5 minutes: {short['cpu_time']:.1f} ms; {short['heap_bytes'] / 1e6:.2f} MB", "Twice those",
              all(long[cost] <= 2 * short[cost] for cost in ("cpu_time", "heap_bytes")))
    instant = results["start_instant_replay"]
    yield Row("Starting an instant replay", f"{instant['cpu_time']:.0f} µs, from {instant['store_bytes'] / 1e6:.2f} MB")


def network(plan: Plan) -> Iterator[Row]:
    results = google_benchmarks(plan.programs / "bench_net")
    usual = results["client/150ms_5"]
    down, up = usual["received_B/s"] / 1000, usual["sent_B/s"] / 1000
    yield Row("A player's traffic in 3v3", f"{down:.1f} kB/s down, {up:.1f} up",
              f"Whole states: {results['states_instead']['received_B/s'] / 1000:.0f} down", "10 and 6", down <= 10 and up <= 6)
    links = [("150ms_5", "150 ms, 5% loss", 2), ("150ms_5_in_bursts", "The same, lost in bursts of 200 ms", 2),
             ("300ms_20", "300 ms, 20% loss", None)]
    for name, what, most_late in links:
        one = results[f"client/{name}"]
        late = one["late_inputs_%"]
        yield Row(what, f"{late:.1f}% of inputs late; corrections {one['correction_p50_cm']:.0f} cm, p99 "
                  f"{one['correction_p99_cm']:.0f}; {one['resyncs']:.0f} resyncs", "",
                  f"{most_late}% late" if most_late else "It finishes", most_late is None or late < most_late)
    host = results["server/40"]
    yield Row("A server of 40 full rooms", f"{host['core_%']:.0f}% of a core; {host['late_ticks']:.0f} late ticks of "
              f"{host['ticks']:,.0f}; {host['MB_a_room']:.2f} MB a room", "", "None late; 2 MB",
              host["late_ticks"] == 0 and host["MB_a_room"] < 2)


def hub(plan: Plan) -> Iterator[Row]:
    program = plan.programs / "bench_hub"
    on_sqlite, on_postgres = ([json.loads(line) for line in output_of(*command).splitlines()]
                              for command in ([program], [ROOT / "tools/with-postgres", program]))
    for pair in zip(on_sqlite, on_postgres):
        sqlite, postgres = (f"{round(one['per_s'], -2):,.0f} a second" + (f"; p99 {one['p99_ms']:.0f} ms" if "p99_ms" in one else "")
                            for one in pair)
        row = Row(f"Hub: {pair[0]['load']}", sqlite, f"On PostgreSQL: {postgres}")
        if "p99_ms" in pair[0]:
            row.target = "2,000; 50 ms"
            row.met = all(one["per_s"] >= 2000 and one["p99_ms"] < 50 and one["failed"] == 0 for one in pair)
        yield row
