#include <replay/replay.hpp>

#include "hedgehog.hpp"

void describe(schema::Table<World>& t) {
    t.add("hedgehog", &World::hedgehog, {.precision = 0x1p-8});
    t.add("lorry", &World::lorry, {.precision = 0x1p-8});
    t.add("flattened", &World::flattened);
}

int main() {
    replay::MemoryStore last_second(1);
    replay::FileStore file("hedgehog.replay");
    replay::RecorderOf<World> recorder({"hedgehog", ticks_a_second}, {&last_second, &file});
    for (World world; !world.flattened;) {
        step(world);
        recorder.record(world);
        draw("live", world);
    }

    auto killcam = replay::PlayerOf<World>::open(last_second);
    if (!killcam) return 1;
    killcam->set_speed(0.5);
    while (!killcam->finished()) {
        killcam->advance(1.0 / ticks_a_second);
        draw("killcam", killcam->state());
    }
    return recorder.finish() ? 0 : 1;
}
