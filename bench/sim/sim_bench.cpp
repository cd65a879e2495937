// Ticks a second of a whole 3v3 match, bots included, beside Bullet stepping the same bodies with no rules or
// bots.

#include <benchmark/benchmark.h>
#include <btBulletDynamicsCommon.h>

#include <cstdlib>
#include <memory>
#include <vector>

#include "catalog/catalog.hpp"
#include "games/hoops/rules/state.hpp"
#include "match/match.hpp"

namespace {
std::int64_t allocations = 0;
}

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace recess {
namespace {

void hoops_match(benchmark::State& bench) {
    std::int64_t ticks = 0;
    std::int64_t allocations_in_ticks = 0;
    MatchOptions options;
    while (bench.KeepRunning()) {
        match::Match match(catalog::game("hoops"), options);
        const std::int64_t before = allocations;
        while (!match.finished()) match.tick();
        allocations_in_ticks += allocations - before;
        ticks += match.ticks();
        ++options.seed;
    }
    bench.counters["ticks"] = {static_cast<double>(ticks), benchmark::Counter::kIsRate};
    bench.counters["allocations_in_ticks"] = static_cast<double>(allocations_in_ticks);
}

btVector3 to_bullet(const Vec3& v) {
    return {v.x, v.y, v.z};
}

/// Six running capsules, a swept ball, a floor, a cage and two baskets.
class BulletCourt {
public:
    explicit BulletCourt(const hoops::Setup& setup) {
        world_.setGravity({0, -setup.court.gravity, 0});
        add<btStaticPlaneShape>(0, {}, btVector3(0, 1, 0), 0.0F);
        const Vec3 cage =
            Vec3{setup.court.cage.width, setup.court.cage.height, setup.court.cage.length} * 0.5F;
        for (const int team : {0, 1}) {
            const float side = team == 0 ? 1 : -1;
            add<btBoxShape>(0, {side * cage.x, cage.y, 0}, btVector3(0.1F, cage.y, cage.z));
            add<btBoxShape>(0, {0, cage.y, side * cage.z}, btVector3(cage.x, cage.y, 0.1F));
            add_basket(setup.court.basket, hoop_of(setup.court, team));
        }
        const hoops::BodyTuning& body = setup.tuning.body;
        for (int seat = 0; seat < hoops::max_players; ++seat) {
            const Vec3 spot = heading(static_cast<float>(seat)) * 4.0F + up * (body.height / 2);
            players_.push_back(add<btCapsuleShape>(80, spot, body.radius, body.height - 2 * body.radius));
            players_.back()->setAngularFactor(0);
        }
        ball_ = add<btSphereShape>(setup.tuning.ball.mass, up * 2.0F, setup.tuning.ball.radius);
        ball_->setCcdMotionThreshold(setup.tuning.ball.radius / 2);
        ball_->setCcdSweptSphereRadius(setup.tuning.ball.radius);
        ball_->setRestitution(setup.tuning.surfaces.floor.restitution);
    }
    BulletCourt(const BulletCourt&) = delete;
    ~BulletCourt() {
        for (const auto& body : bodies_) world_.removeRigidBody(body.get());
    }

    /// Each player runs to a new spot every second, and the ball is thrown every two.
    void tick() {
        const int phase = ticks_++ % (2 * hoops::tick_rate);
        if (phase == 0) {
            const btVector3 home = -ball_->getCenterOfMassPosition() * 0.4F;
            ball_->setLinearVelocity({home.x() + random_.spread(4), 5, home.z() + random_.spread(8)});
        }
        for (btRigidBody* player : players_) {
            if (phase % hoops::tick_rate != 0) break;
            player->setLinearVelocity(to_bullet(heading(random_.spread(pi)) * 6.5F));
        }
        world_.stepSimulation(hoops::tick_s, 0);
    }

private:
    template <class Shape, class... Sizes>
    btRigidBody* add(float mass, const Vec3& position, Sizes... sizes) {
        return add_body(mass, position, shapes_.emplace_back(new Shape(sizes...)).get());
    }

    btRigidBody* add_body(float mass, const Vec3& position, btCollisionShape* shape) {
        btVector3 inertia(0, 0, 0);
        if (mass > 0) shape->calculateLocalInertia(mass, inertia);
        btRigidBody* body = bodies_.emplace_back(new btRigidBody(mass, nullptr, shape, inertia)).get();
        body->setWorldTransform(btTransform(btQuaternion::getIdentity(), to_bullet(position)));
        if (mass > 0) body->setActivationState(DISABLE_DEACTIVATION);
        body->setRestitution(mass > 0 ? 0 : 1);
        world_.addRigidBody(body);
        return body;
    }

    /// Bullet has no torus, so the ring is one compound of sixteen beads.
    void add_basket(const hoops::BasketShape& basket, const hoops::Hoop& hoop) {
        add<btBoxShape>(0, hoop.board, to_bullet(hoop.board_half));
        add<btCapsuleShape>(0, flat(hoop.pole_top) + up * (hoop.pole_top.y / 2), basket.pole_radius,
                            hoop.pole_top.y);
        btCollisionShape* bead = shapes_.emplace_back(new btSphereShape(basket.tube_radius)).get();
        auto ring = std::make_unique<btCompoundShape>();
        for (int i = 0; i < 16; ++i) {
            const Vec3 offset = heading(static_cast<float>(i) * pi / 8) * basket.ring_radius;
            ring->addChildShape(btTransform(btQuaternion::getIdentity(), to_bullet(offset)), bead);
        }
        add_body(0, hoop.ring, shapes_.emplace_back(std::move(ring)).get());
    }

    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    std::vector<btRigidBody*> players_;
    btRigidBody* ball_ = nullptr;
    Random random_;
    int ticks_ = 0;
};

void bullet_bodies(benchmark::State& bench) {
    BulletCourt court(catalog::game("hoops").make_setup({}).as<hoops::Setup>());
    while (bench.KeepRunning()) court.tick();
    bench.counters["ticks"] = {static_cast<double>(bench.iterations()), benchmark::Counter::kIsRate};
}

BENCHMARK(hoops_match)->Unit(benchmark::kMillisecond)->MinTime(2);
BENCHMARK(bullet_bodies)->MinTime(2);

}  // namespace
}  // namespace recess
