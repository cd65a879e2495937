#pragma once

// A tiny game that knows nothing of replays: a hedgehog walks along a road, one line of text a frame.

#include <cmath>
#include <cstdio>
#include <string>

inline constexpr int ticks_a_second = 10;
inline constexpr float road_length = 60;

struct World {
    float hedgehog = 20;
    float lorry = road_length - 1;
    bool flattened = false;
};

inline void step(World& world) {
    world.hedgehog += 2.0F / ticks_a_second;
    world.lorry -= 11.0F / ticks_a_second;
    world.flattened = world.lorry <= world.hedgehog;
}

inline void draw(const char* caption, const World& world) {
    std::string road(static_cast<std::size_t>(road_length), '.');
    road[static_cast<std::size_t>(std::lround(world.lorry))] = '#';
    road[static_cast<std::size_t>(std::lround(world.hedgehog))] = world.flattened ? '_' : '*';
    std::printf("%-8s%s\n", caption, road.c_str());
}
