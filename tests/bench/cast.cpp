// The demo's own heroine and boss, beside switches that do what their files say. Each takes an
// event and then a tick. Die is left out, or all would soon be dead and cost nothing.
#include "crowd.hpp"
#include "engine/data/machine_file.hpp"

#include <climits>

namespace bench {
namespace {

struct FromFile : PlainBase {
    static constexpr bool ticks = true;

    explicit FromFile(const std::string& name) {
        fsm::Findings findings;
        spec = engine::read_spec(engine::read_source(ASSETS "/charts/" + name + ".toml"),
                                 engine::MachineKind::chart, findings)
                   .value();
        for (fsm::StateSpec& state : spec.states)
            std::erase_if(state.rows, [](const fsm::RowSpec& row) { return row.event == "Die"; });
    }
};

struct Heroine : FromFile {
    enum State : std::uint8_t {
        standing,
        running,
        ducking,
        hurt,
        jumping,
        falling,
        diving,
        bouncing
    };
    enum Event : std::uint8_t { hit, fall, run, stop, jump, down, release, bounce, land };
    enum Hook : std::uint8_t {
        steer,
        charge,
        bomb,
        touch_down,
        leap,
        rise,
        dive,
        plunge,
        slam,
        rebound,
        recoil,
        skid,
        none
    };
    struct Actor {
        State state = standing;
        std::uint16_t clock = 0;
    };

    Heroine() : FromFile{"heroine"} {
        events = {"Hit", "Fall", "Run", "Stop", "Jump", "Down", "Release", "Bounce", "Land"};
        action_names = {"steer", "charge", "bomb", "land",   "jump",   "rise",
                        "dive",  "plunge", "slam", "bounce", "recoil", "skid"};
        guard_names = {"is_clear", "is_supported"};
    }
    void start(Actor& /*actor*/, Calls& /*calls*/) const {}
    void go(Actor& actor, State to, Calls& calls, Hook hook = none) const {
        actor = {to};
        if (hook != none) actions[hook](calls);
    }
    void send(Actor& actor, std::size_t event, Calls& calls, fsm::Random& /*random*/) const {
        const State now = actor.state;
        const bool is_up = now <= running, is_airborne = now >= jumping;
        switch (event) {
        case hit: return go(actor, hurt, calls, recoil);
        case fall:
            if (now <= ducking || now == jumping || now == bouncing) go(actor, falling, calls);
            return;
        case run:
            if (now == standing) go(actor, running, calls);
            return;
        case stop:
            if (now == running) go(actor, standing, calls);
            return;
        case jump:
            if (is_up) go(actor, jumping, calls, leap);
            return;
        case down:
            if (is_up) go(actor, ducking, calls);
            if (now == jumping || now == falling || (now == bouncing && guards[0](calls)))
                go(actor, diving, calls, dive);
            return;
        case release:
            if (now == ducking) go(actor, standing, calls);
            return;
        case bounce:
            if (is_airborne) go(actor, bouncing, calls, rebound);
            return;
        default:
            if (is_airborne) go(actor, standing, calls, now == diving ? slam : touch_down);
        }
    }
    void tick(Actor& actor, Calls& calls, fsm::Random& /*random*/) const {
        static constexpr std::array each_tick{steer, steer, charge, skid,
                                              rise,  steer, plunge, steer};
        ++actor.clock;
        actions[each_tick[actor.state]](calls);
        if (actor.state == ducking && actor.clock >= 90) go(actor, ducking, calls, bomb);
        if (actor.state == hurt && actor.clock >= 22)
            go(actor, guards[0](calls) ? standing : falling, calls);
    }
};

struct Boss : FromFile {
    enum State : std::uint8_t {
        pacing,
        halted,
        aiming,
        firing,
        venting,
        charging,
        crouching,
        leaping,
        loading,
        shelling,
        overheated
    };
    enum Event : std::uint8_t { stun, enrage, hit, land };
    enum Hook : std::uint8_t {
        face_her,
        walk,
        warn,
        keep_shooting,
        run,
        leap,
        quake,
        keep_shelling,
        none
    };
    struct Row {
        Hook enter, tick;
        int wait;
        State next;
    };
    static constexpr std::array<Row, 11> rows{{{face_her, walk, 130, halted},
                                               {none, none, 70, pacing},
                                               {none, none, 90, firing},
                                               {warn, keep_shooting, 150, venting},
                                               {none, none, 170, aiming},
                                               {face_her, run, 110, crouching},
                                               {warn, none, 70, leaping},
                                               {leap, none, INT_MAX, leaping},
                                               {none, none, 80, shelling},
                                               {none, keep_shelling, 200, overheated},
                                               {none, none, 190, loading}}};
    struct Region {
        State state;
        std::uint16_t clock = 0;
    };
    struct Actor {
        Region legs{pacing}, gun{aiming};
        int stunned_for = 0;
    };

    // Most events are ones that it has no row for, so that it has time for its timeouts.
    Boss() : FromFile{"boss"} {
        events = {"Stun", "Enrage", "Hit", "Land"};
        while (events.size() < 250) events.push_back(std::to_string(events.size()));
        action_names = {"face_her", "walk", "warn",  "keep_shooting",
                        "run",      "leap", "quake", "keep_shelling"};
    }
    void call(Hook hook, Calls& calls) const {
        if (hook != none) actions[hook](calls);
    }
    void go(Region& region, State to, Calls& calls) const {
        region = {to};
        call(rows[to].enter, calls);
    }
    void start(Actor& actor, Calls& calls) const { go(actor.legs, pacing, calls); }
    void send(Actor& actor, std::size_t event, Calls& calls, fsm::Random& /*random*/) const {
        if (event > land || actor.stunned_for > 0) return;
        const bool is_calm = actor.legs.state < charging;
        if (event == stun) actor.stunned_for = 70;
        if (event == enrage && is_calm) {
            go(actor.legs, charging, calls);
            go(actor.gun, loading, calls);
        }
        if (event == hit && (actor.gun.state == venting || actor.gun.state == overheated))
            go(actor.gun, is_calm ? aiming : loading, calls);
        if (event == land && actor.legs.state == leaping) {
            call(quake, calls);
            go(actor.legs, charging, calls);
        }
    }
    void tick(Actor& actor, Calls& calls, fsm::Random& /*random*/) const {
        const std::array regions{&actor.legs, &actor.gun};
        if (actor.stunned_for > 0) {
            if (--actor.stunned_for > 0) return;
            for (Region* region : regions) go(*region, region->state, calls);
            return;
        }
        for (const Region* region : regions) call(rows[region->state].tick, calls);
        for (Region* region : regions) {
            if (++region->clock >= rows[region->state].wait)
                go(*region, rows[region->state].next, calls);
        }
    }
};

} // namespace

void add_cast() {
    add_crowd<Heroine>("heroine");
    add_crowd<Boss>("boss");
}

} // namespace bench
